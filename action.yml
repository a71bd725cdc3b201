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
  diff:
    description: What to compare with, such as `git:origin/main`. The step summary then starts with `conformance diff`.
    default: ""
  diff-args:
    description: More arguments for `conformance diff`, split at white space, such as `corpus.jsonl --max-loss 1%`.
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
        # Some runners' `python3` is too old, and they keep newer ones in their tool cache.
        found=""
        for python in python3 python3.{14,13,12,11} "${RUNNER_TOOL_CACHE:-$home}"/Python/3.*/*/bin/python3; do
          if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2> /dev/null; then
            found="$python"
            break
          fi
        done
        if [ -z "$found" ]; then
          echo "::error title=Analyzer conformance::It needs Python 3.11 or later. Run actions/setup-python first."
          exit 2
        fi
        "$found" -m venv "$home/venv"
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
        CONFORMANCE_BEFORE: ${{ inputs.diff }}
        CONFORMANCE_DIFF_ARGS: ${{ inputs.diff-args }}
      run: |
        out="$(mktemp -d "$RUNNER_TEMP/conformance.XXXXXX")"
        status=0
        set -f
        compared=0
        if [ -n "$CONFORMANCE_BEFORE" ]; then
          # shellcheck disable=SC2086
          conformance diff "$CONFORMANCE_BEFORE" --config "$CONFORMANCE_CONFIG" $CONFORMANCE_DIFF_ARGS \
            --markdown "$out/diff.md" --github "$out/diff.txt" || compared=$?
          if [ -f "$out/diff.txt" ]; then
            cat "$out/diff.md" <(echo) >> "$GITHUB_STEP_SUMMARY"
          else
            printf '## Analyzer conformance: NOT COMPARED\n\n%s\n\n' "The step's log gives the cause." \
              >> "$GITHUB_STEP_SUMMARY"
          fi
          # Without a limit the diff only informs, and the pull request that adds the configuration has no before.
          if [[ "$CONFORMANCE_DIFF_ARGS" == *--max-loss* ]]; then
            if [ -f "$out/diff.txt" ]; then cat "$out/diff.txt"; fi
          elif [ "$compared" != 0 ]; then
            echo "::warning title=Analyzer conformance::The diff could not be made. The step's log gives the cause."
            compared=0
          fi
        fi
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
        exit "$((status > compared ? status : compared))"
