# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. They source this file.
#
# A tool on PATH is used if its version fits. Otherwise a ready-made build goes in the user's cache
# folder, which every clone shares. A tool is compiled only if no such build can be had.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/routes.sh

cache=${MAZELAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mazelab}
PATH=$PATH:$HOME/.cargo/bin

say() { printf 'mazelab: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }

# exactly PROGRAM VERSION
exactly() { [ "$(version_of "$1")" = "$2" ]; }

# at_least PROGRAM VERSION
at_least() { printf '%s\n' "$2" "$(version_of "$1")" | sort -C -V; }

# provide PROGRAM CHECK VERSION REMEDY ROUTE...
#
# Tries each route in turn, until `CHECK PROGRAM VERSION` passes. What the routes print is shown only
# if they all fail. Messages call the tool `$label`, if that is set.
provide() {
  local program=$1 check=$2 version=$3 remedy=$4 route
  local name=${label:-$program${version:+ $version}} root=$cache/$program${version:+-$version}
  "$check" "$program" "$version" && return
  PATH=$root/bin:$PATH
  "$check" "$program" "$version" && return

  say "installing $name (see $root.log)"
  mkdir -p "$cache"
  : >"$root.log"
  for route in "${@:5}"; do
    rm -rf "$root"
    mkdir -p "$root/bin"
    "$route" "$version" 3>&2 >>"$root.log" 2>&1 || continue
    hash -r
    "$check" "$program" "$version" && return
  done
  rm -rf "$root"
  tail -n 30 "$root.log" >&2
  fail "$name could not be installed: $remedy"
}

builds_wasm() {
  at_least "$1" "$2" && [ -d "$("$1" --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  cc --version >/dev/null 2>&1 ||
    fail "a C compiler is needed for linking: install build-essential, or run xcode-select --install"
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
  label="the wasm target for Rust $oldest or later" provide rustc builds_wasm "$oldest" \
    "run rustup update, or get rustup from https://rustup.rs" \
    rust_by_rustup rust_by_conda
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "adding rustfmt and clippy with rustup"
  rustup component add rustfmt clippy || fail "rustfmt and clippy are needed"
}

# Vite and oxlint refuse Node.js 21 to 22.11.
node_fits() {
  have npm && { at_least node 22.12 || { at_least node 20.19 && ! at_least node 21; }; }
}

need_node_packages() {
  label="Node.js 22.12 or later" provide node node_fits "" \
    "get it, with npm, from https://nodejs.org (20.19 or a later 20 will do too)" node_by_conda
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "installing the TypeScript tools and the browser tests' packages into node_modules"
  npm ci --no-audit --no-fund --ignore-scripts --loglevel=error >&2
}

need_python() {
  provide python3 at_least 3.9 "get that or a later one from https://www.python.org" python_by_conda
}

need_python_linters() {
  need_python
  provide ruff exactly 0.14.0 "put that version on PATH" ruff_by_pip ruff_by_conda
  provide mypy exactly 1.18.2 "put that version on PATH" mypy_by_pip mypy_by_conda
}

need_maturin() {
  need_rust
  need_python
  provide maturin at_least 1.9 "put that or a later version on PATH" maturin_by_pip maturin_by_conda
}

# The tests read PDFs with Poppler's programs.
need_poppler() {
  label=Poppler provide pdftoppm have "" "put its programs on PATH" poppler_by_debian poppler_by_conda
}

need_trunk() {
  need_rust
  need_node_packages
  provide trunk exactly 0.21.14 "put that version on PATH" trunk_by_conda trunk_by_source
  # Debian 12's version 108 lacks a flag that the build passes, and corrupts wasm-bindgen's table.
  provide wasm-opt at_least 121 "put that or a later release of Binaryen on PATH" \
    binaryen_by_conda binaryen_by_npm
  provide wasm-bindgen exactly \
    "$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)" \
    "put that version on PATH" bindgen_by_source

  # Offline, Trunk uses just these tools. It also keeps cargo offline, so the crates come first.
  cargo fetch --locked --quiet
  export TRUNK_OFFLINE=true TRUNK_BUILD_OFFLINE=true TRUNK_SKIP_VERSION_CHECK=true
  # By convention any value turns colour off, but Trunk exits on all but `true` and `false`.
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
}

# find_program VARIABLE NAME...: exports the path of the variable's own value, or else of the first
# name that exists.
find_program() {
  local name path
  for name in "${!1:-}" "${@:2}"; do
    if path=$(command -v "$name"); then
      export "$1=$path"
      return
    fi
  done
  return 1
}

find_chromium() {
  find_program CHROMIUM chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() {
  find_program FIREFOX firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox
}

need_chromium() {
  provide chromium find_chromium "" "set CHROMIUM to its path" chromium_by_debian chromium_by_download
}

find_headless_shell() { find_program HEADLESS_SHELL chromium-headless-shell chrome-headless-shell; }

# Chromium without its own windows, which it would otherwise build anew for every test.
need_headless_shell() {
  provide chromium-headless-shell find_headless_shell "" \
    "set HEADLESS_SHELL to its path, or to that of any Chromium" \
    headless_shell_by_debian headless_shell_by_download
}

need_firefox() {
  provide firefox find_firefox "" "set FIREFOX to its path" firefox_by_debian firefox_by_download
}
