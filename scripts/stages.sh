# shellcheck shell=bash
# Timed stages, for scripts/test. Their times are printed when the script ends, pass or fail.

reports=$(mktemp -d)
background=

# stage NAME COMMAND...
stage() {
  local began=$SECONDS
  "${@:2}"
  printf '%6d s  %s\n' $((SECONDS - began)) "$1" >>"$reports/times"
}

# start_in_background COMMAND...: what it prints is held back for `finish_background`.
start_in_background() {
  # Job control gives it a process group, so that all it has started can be stopped together.
  set -m
  "$@" </dev/null >"$reports/background" 2>&1 &
  background=$!
  set +m
}

# Waits for the background command, shows what it printed, and fails if it did.
finish_background() {
  local status=0
  wait "$background" || status=$?
  background=
  cat "$reports/background"
  return "$status"
}

end_stages() {
  local status=$? verdict=passed
  [ -z "$background" ] || kill -- "-$background" 2>/dev/null || true
  [ "$status" = 0 ] || verdict=FAILED
  printf '%6d s  in all: %s\n' "$SECONDS" "$verdict" >>"$reports/times"
  echo
  cat "$reports/times"
  rm -rf "$reports"
}

trap end_stages EXIT
trap 'exit 130' INT
trap 'exit 143' TERM
