"""One run. `gate` takes a `selection` of cases, has `workers` run each target's `session` on its engine, and then
applies the `baseline` and the `snapshot`."""
