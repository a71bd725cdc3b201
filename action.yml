name: Analyzer conformance
description: Fails when a change makes search lose documents, and annotates the pull request.
branding:
  icon: search
  color: blue

inputs:
  config:
    description: The configuration, from the root of the workspace.
    default: conformance.yaml
  args:
    description: More arguments for `conformance check`, split at white space, such as `--target shop --html report.html`.
    default: ""
  extras:
    description: Extras to install, such as `postgres,tantivy`. Unused if the job has installed `conformance` itself.
    default: ""

runs:
  using: composite
  steps:
    - name: Install analyzer-conformance
      shell: bash
      env:
        EXTRAS: ${{ inputs.extras }}
      run: |
        # A job that tests its own analyzer code installs both into one environment, and that one must be used.
        if command -v conformance; then exit 0; fi
        home="$RUNNER_TEMP/analyzer-conformance"
        python3 -m venv "$home/venv"
        "$home/venv/bin/python" -m pip install --quiet "$GITHUB_ACTION_PATH${EXTRAS:+[$EXTRAS]}"
        # Only the command goes on the path, so that later steps keep their own Python.
        mkdir -p "$home/bin"
        ln -sf "$home/venv/bin/conformance" "$home/bin/conformance"
        echo "$home/bin" >> "$GITHUB_PATH"

    - name: Check
      shell: bash
      env:
        CONFORMANCE_CONFIG: ${{ inputs.config }}
        CONFORMANCE_ARGS: ${{ inputs.args }}
      run: |
        out="$(mktemp -d "$RUNNER_TEMP/conformance.XXXXXX")"
        status=0
        set -f
        # shellcheck disable=SC2086
        conformance check --config "$CONFORMANCE_CONFIG" $CONFORMANCE_ARGS \
          --markdown "$out/summary.md" --github "$out/annotations.txt" || status=$?
        if [ -f "$out/annotations.txt" ]; then
          cat "$out/annotations.txt"
          cat "$out/summary.md" >> "$GITHUB_STEP_SUMMARY"
        else
          message="The run could not be made. The step's log gives the cause."
          echo "::error title=Analyzer conformance::$message"
          printf '## Analyzer conformance: INCOMPLETE\n\n%s\n' "$message" >> "$GITHUB_STEP_SUMMARY"
        fi
        exit "$status"
