# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. They source this file.
#
# Each tool is taken from PATH if it is there, then installed the ordinary way, then taken from
# conda-forge where micromamba exists. What is installed goes in the user's cache folder, so every
# clone shares it.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${MAZELAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mazelab}
trunk_version=0.21.14
conda_rust_version=1.96.0
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
bindgen_root=$cache/wasm-bindgen-$bindgen_version
PATH=$bindgen_root/bin:$PATH:$HOME/.cargo/bin:$cache/trunk/bin:$cache/binaryen/bin

say() { printf 'mazelab: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# from_conda FOLDER PACKAGE...
from_conda() {
  have micromamba || return 1
  say "installing ${*:2} from conda-forge into $cache/$1"
  rm -rf "${cache:?}/$1"
  micromamba create --yes --quiet --prefix "$cache/$1" --channel conda-forge "${@:2}" >&2
}

# from_cargo FOLDER CRATE OPTION...
from_cargo() {
  say "building $2 into $1; this takes a few minutes, once"
  # Unoptimised builds are ready sooner, and quick enough. Some lock files name withdrawn crates.
  cargo install --quiet --debug --root "$1" "${@:2}" --locked ||
    cargo install --quiet --debug --root "$1" "${@:2}"
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  have cc || fail "a C compiler is needed for linking: install build-essential, or run xcode-select --install"
  has_wasm_target && return
  if [ ! -x "$cache/rust/bin/rustc" ]; then
    if have rustup; then
      say "adding Rust's wasm32-unknown-unknown target with rustup"
      rustup target add wasm32-unknown-unknown && has_wasm_target && return
    fi
    from_conda rust "rust=$conda_rust_version" "rust-std-wasm32-unknown-unknown=$conda_rust_version" ||
      fail "Rust with the wasm32-unknown-unknown target is needed: install rustup from https://rustup.rs"
  fi
  PATH=$cache/rust/bin:$PATH
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "adding rustfmt and clippy with rustup"
  rustup component add rustfmt clippy || fail "rustfmt and clippy are needed"
}

need_trunk() {
  need_rust
  have trunk || from_cargo "$cache/trunk" trunk --version "$trunk_version" ||
    from_conda trunk "trunk=$trunk_version" || fail "Trunk $trunk_version is needed, and could not be installed"

  # It must be exactly the version of the crate.
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen_version" ] ||
    from_cargo "$bindgen_root" wasm-bindgen-cli --version "$bindgen_version" --bin wasm-bindgen ||
    fail "wasm-bindgen $bindgen_version is needed, and could not be installed"

  if have wasm-opt || from_conda binaryen binaryen; then
    export TRUNK_OFFLINE=true TRUNK_BUILD_OFFLINE=true
  else
    say "Trunk will download wasm-opt into its own cache"
  fi
  export TRUNK_SKIP_VERSION_CHECK=true
}

need_node_packages() {
  have npm || fail "Node.js 20.19 or later is needed for the browser tests: see https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "installing the browser tests' packages into node_modules"
  npm ci --no-audit --no-fund >&2
}

# Sets CHROMIUM, or leaves it empty for the browser that Playwright downloads.
need_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if CHROMIUM=$(command -v "$name"); then
      export CHROMIUM
      return
    fi
  done
  if [ "$(id -u)" = 0 ] && [ -e /etc/debian_version ]; then
    say "installing Debian's chromium package"
    if apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >&2; then
      export CHROMIUM=/usr/bin/chromium
      return
    fi
  fi
  say "downloading Playwright's Chromium into its own cache"
  npx playwright install chromium || fail "Chromium is needed: install it, or set CHROMIUM to its path"
}
