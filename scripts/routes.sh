# shellcheck shell=bash
# The ways of installing a tool, for tools.sh. Each fills the folder `$root`, or fails.
#
# Whatever builds the site comes through a package manager, which checks a download against its
# registry's checksum before unpacking it. Add no route that fetches an archive by itself.

# from_conda PACKAGE...
from_conda() {
  rm -rf "${root:?}"
  micromamba create --yes --prefix "$root" --override-channels --channel conda-forge "$@"
}

# from_pip PACKAGE VERSION: only its own program goes on PATH.
from_pip() {
  python3 -m venv "$root/venv" && "$root/venv/bin/pip" install "$1==$2" &&
    ln -s "$root/venv/bin/$1" "$root/bin/$1"
}

# from_source CRATE OPTION...
from_source() {
  say "no ready-made build can be had, so compiling it; this takes a few minutes, once" 2>&3
  # An unoptimised build is ready sooner, and quick enough.
  local install=(cargo install --debug --config profile.dev.debug=false --root "$root" "$@")
  # A lock file may name a version that has been withdrawn.
  "${install[@]}" --locked || CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback "${install[@]}"
}

# from_debian PACKAGE
from_debian() {
  [ "$(id -u)" = 0 ] && [ -e /etc/debian_version ] &&
    apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes "$1"
}

# from_puppeteer BROWSER
from_puppeteer() {
  local path
  path=$(npx browsers install "$1@stable" --path "$root" --format '{{path}}') &&
    launcher "$1" "$path"
}

rust_by_rustup() { rustup target add wasm32-unknown-unknown; }
rust_by_conda() { from_conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0; }

node_by_conda() { from_conda nodejs; }

python_by_conda() { from_conda python; }
ruff_by_pip() { from_pip ruff "$1"; }
ruff_by_conda() { from_conda "ruff=$1"; }
mypy_by_pip() { from_pip mypy "$1"; }
mypy_by_conda() { from_conda "mypy=$1"; }
maturin_by_pip() { from_pip maturin "1.*"; }
maturin_by_conda() { from_conda "maturin=1"; }

poppler_by_debian() { from_debian poppler-utils; }
# Only its own programs go on PATH, and not those of the many packages that it brings.
poppler_by_conda() {
  root=$root/conda from_conda poppler && ln -s "$root"/conda/bin/pdf* "$root/bin"
}

trunk_by_conda() { from_conda "trunk=$1"; }
trunk_by_source() { from_source trunk --version "$1"; }

# The default features are TLS for its test runner, which is slow to compile.
bindgen_by_source() {
  from_source wasm-bindgen-cli --version "$1" --bin wasm-bindgen --no-default-features
}

binaryen_by_conda() { from_conda "binaryen=$1"; }
# This is Binaryen compiled for Node.js, which is slower than a native build.
binaryen_by_npm() { npm install --global --prefix "$root" --ignore-scripts "binaryen@$1.0.0"; }

chromium_by_debian() { from_debian chromium; }
chromium_by_download() {
  npx playwright install chromium &&
    launcher chromium "$(node -p 'require("@playwright/test").chromium.executablePath()')"
}

headless_shell_by_debian() { from_debian chromium-headless-shell; }
headless_shell_by_download() { from_puppeteer chrome-headless-shell; }

firefox_by_debian() { from_debian firefox-esr; }
firefox_by_download() { from_puppeteer firefox; }

# launcher NAME PROGRAM: a browser looks for its files beside itself, so a link would not do.
launcher() {
  printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$2" >"$root/bin/$1" && chmod +x "$root/bin/$1"
}
