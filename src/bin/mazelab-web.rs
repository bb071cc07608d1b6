//! The web app.

fn main() {
    mazelab::run_page();
}
