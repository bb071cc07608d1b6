//! `scripts/build` on machines that lack tools or have the wrong ones. Every tool is a stand-in that
//! notes how it was called, so nothing is fetched or compiled.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Like the real one, it exits on `NO_COLOR=1`, and offline on crates that were not fetched.
const TRUNK: &str = r#"[ "$1" = --version ] && exec echo "trunk 0.21.14"
case ${NO_COLOR-false} in true | false) ;; *) exit 2 ;; esac
grep -q "cargo fetch" "$HOME/calls" || exit 3
echo "built with $(wasm-opt --version) and $(wasm-bindgen --version)""#;

const NO_NETWORK: &str = r#"echo "error: no network" >&2; exit 6"#;

struct Machine(PathBuf);

fn bindgen() -> String {
    let lock = include_str!("../Cargo.lock");
    let (_, rest) = lock.split_once("name = \"wasm-bindgen\"\nversion = \"").unwrap();
    format!("wasm-bindgen {}", rest.split('"').next().unwrap())
}

impl Machine {
    /// Has every tool in the right version, and no network.
    fn new(name: &str) -> Self {
        let machine = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        let _ = fs::remove_dir_all(&machine.0);
        for folder in ["scripts", "lib/rustlib/wasm32-unknown-unknown"] {
            fs::create_dir_all(machine.0.join(folder)).unwrap();
        }
        for file in
            ["Cargo.toml", "Cargo.lock", "scripts/build", "scripts/tools.sh", "scripts/routes.sh"]
        {
            fs::copy(file, machine.0.join(file)).unwrap();
        }
        for (program, body) in [
            ("cc", ""),
            ("cargo", ""),
            ("npm", &format!(r#"[ "$1" = ci ] && exit; {NO_NETWORK}"#)),
            ("node", "echo v22.12.0"),
            ("rustc", r#"[ "$1" = --version ] && echo "rustc 1.100.0" || echo "$HOME""#),
            ("trunk", TRUNK),
            ("wasm-opt", "echo wasm-opt version 130"),
            ("wasm-bindgen", &format!("echo {}", bindgen())),
            ("curl", NO_NETWORK),
            ("rustup", NO_NETWORK),
            ("micromamba", NO_NETWORK),
        ] {
            machine.put(&format!("bin/{program}"), body);
        }
        machine
    }

    fn put(&self, file: &str, body: &str) {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, format!("#!/bin/sh\necho \"${{0##*/}} $*\" >>\"$HOME/calls\"\n{body}\n"))
            .unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Whether it succeeded, all that it printed, and the calls that it made.
    fn build(&self, no_color: &str) -> (bool, String, String) {
        fs::write(self.0.join("calls"), "").unwrap();
        let output = Command::new("bash")
            .arg(self.0.join("scripts/build"))
            .env_clear()
            .env("HOME", &self.0)
            .env("PATH", format!("{}/bin:/usr/bin:/bin", self.0.display()))
            .env("NO_COLOR", no_color)
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        (output.status.success(), printed, fs::read_to_string(self.0.join("calls")).unwrap())
    }
}

/// One test, since a program cannot be run while another thread's child holds it open for writing.
#[test]
fn the_first_build_gets_what_it_lacks() {
    tools_that_fit_are_used_as_they_are();
    wrong_versions_give_way_to_builds_from_conda();
    without_conda_tools_come_from_cargo_and_npm_and_failures_on_the_way_are_quiet();
    node_is_used_only_in_a_version_that_its_tools_accept();
    a_tool_that_cannot_be_had_is_named_with_the_cause();
}

fn tools_that_fit_are_used_as_they_are() {
    for no_color in ["", "1"] {
        let (is_built, printed, calls) = Machine::new("fit").build(no_color);
        assert!(is_built && printed.contains("built with wasm-opt version 130"), "{printed}");
        assert!(!calls.contains("micromamba") && !calls.contains("install"), "{calls}");
    }
}

fn wrong_versions_give_way_to_builds_from_conda() {
    let machine = Machine::new("conda");
    machine.put("bin/trunk", "echo trunk 0.17.5");
    machine.put("bin/wasm-opt", "echo wasm-opt version 108");
    machine.put("packages/trunk=0.21.14/bin/trunk", TRUNK);
    machine.put("packages/binaryen=121/bin/wasm-opt", "echo wasm-opt version 121");
    machine
        .put("bin/micromamba", r#"for package; do :; done; cp -R "$HOME/packages/$package" "$4""#);
    for downloads in [2, 0] {
        let (is_built, printed, calls) = machine.build("");
        assert!(is_built && printed.contains("built with wasm-opt version 121"), "{printed}");
        assert_eq!(calls.matches("micromamba").count(), downloads);
        assert!(!calls.contains("install") && !calls.contains("curl"), "{calls}");
    }
}

fn without_conda_tools_come_from_cargo_and_npm_and_failures_on_the_way_are_quiet() {
    let machine = Machine::new("compiled");
    machine.put("bin/trunk", "exit 127");
    machine.put("bin/wasm-opt", "exit 127");
    machine.put("bin/wasm-bindgen", "echo wasm-bindgen 0.2.92");
    machine.put("packages/trunk/bin/trunk", TRUNK);
    machine.put("packages/wasm-bindgen-cli/bin/wasm-bindgen", &format!("echo {}", bindgen()));
    machine.put("packages/binaryen@121.0.0/bin/wasm-opt", "echo wasm-opt version 121");
    machine.put("bin/npm", r#"[ "$1" = ci ] || cp -R "$HOME/packages/$6/bin" "$4""#);
    machine.put(
        "bin/cargo",
        r#"case $* in
            install*--locked) echo "error: withdrawn" >&2; exit 101 ;;
            install*) cp -R "$HOME/packages/$7/bin" "$6" ;;
        esac"#,
    );
    let (is_built, printed, calls) = machine.build("");
    assert!(is_built && printed.contains("compiling") && !printed.contains("error"), "{printed}");
    let wanted = format!("built with wasm-opt version 121 and {}", bindgen());
    assert!(printed.contains(&wanted), "{printed}");
    let order = ["micromamba", "cargo install"].map(|call| calls.find(call).unwrap());
    assert!(order.is_sorted() && !calls.contains("curl"), "{calls}");
}

fn node_is_used_only_in_a_version_that_its_tools_accept() {
    for (version, fits) in [
        ("20.18.3", false),
        ("20.19.0", true),
        ("21.0.0", false),
        ("21.7.3", false),
        ("22.11.0", false),
        ("22.12.0", true),
        ("24.0.0", true),
    ] {
        let machine = Machine::new("node");
        machine.put("bin/node", &format!("echo v{version}"));
        let (is_built, printed, _) = machine.build("");
        assert_eq!(is_built, fits, "{version}: {printed}");
    }
}

fn a_tool_that_cannot_be_had_is_named_with_the_cause() {
    for (program, version, wanted) in [
        ("wasm-opt", "wasm-opt version 108", "wasm-opt 121"),
        ("node", "v20.9.0", "Node.js 22.12 or later"),
        ("rustc", "rustc 1.63.0", "Rust 1.91 or later"),
    ] {
        let machine = Machine::new("stuck");
        machine.put(&format!("bin/{program}"), &format!("echo {version}"));
        let (is_built, printed, _) = machine.build("");
        assert!(!is_built && printed.contains("error: no network"), "{printed}");
        assert!(printed.contains(&format!("{wanted} could not be installed")), "{printed}");
    }
}
