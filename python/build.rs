fn main() {
    // `#[pymethods]` expands to code that names this system, which not every rustc knows.
    println!("cargo::rustc-check-cfg=cfg(target_os, values(\"qnx\"))");
    println!("cargo::rerun-if-changed=build.rs");
}
