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
PATH=$bindgen_root/bin:$PATH:$HOME/.cargo/bin:$cache/trunk/bin:$cache/binaryen/bin:$cache/node/bin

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
  need_node_packages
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
  have npm || from_conda node nodejs || fail "Node.js 20.19 or later is needed: see https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "installing the TypeScript tools and the browser tests' packages into node_modules"
  npm ci --no-audit --no-fund >&2
}

# from_debian PACKAGE
from_debian() {
  [ "$(id -u)" = 0 ] && [ -e /etc/debian_version ] || return 1
  say "installing Debian's $1 package"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >&2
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
  unset "$1"
  return 1
}

# Sets CHROMIUM, or leaves it empty for the browser that Playwright downloads.
need_chromium() {
  find_program CHROMIUM chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" && return
  from_debian chromium && find_program CHROMIUM chromium && return
  say "downloading Playwright's Chromium into its own cache"
  npx playwright install chromium || fail "Chromium is needed: install it, or set CHROMIUM to its path"
}

# Sets FIREFOX.
need_firefox() {
  local fetched
  find_program FIREFOX firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox && return
  from_debian firefox-esr && find_program FIREFOX firefox-esr && return
  say "downloading Firefox into $cache/firefox, unless it is there"
  fetched=$(npx browsers install firefox@stable --path "$cache/firefox" --format '{{path}}') ||
    fail "Firefox is needed: install it, or set FIREFOX to its path"
  export FIREFOX=$fetched
}
