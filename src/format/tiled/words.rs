//! What the names in game maps usually mean.

/// The words of a name such as `isSolid`, `ge_collide` or `Walls 2`, in lower case.
pub fn split_words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in name.chars().take(100) {
        if letter.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Whether a word of `name` is a form of one of `stems`, which are separated by spaces.
fn mentions(name: &str, stems: &str) -> bool {
    let is_form = |word: &String| {
        let is_ending = |rest: &str| ["", "s", "d", "ed", "ing"].contains(&rest);
        stems.split(' ').any(|stem| word.strip_prefix(stem).is_some_and(is_ending))
    };
    split_words(name).iter().any(is_form)
}

/// `Some(true)` if a name has one of `stems`, and `Some(false)` if it has one with a negation.
fn says(name: &str, stems: &str) -> Option<bool> {
    mentions(name, stems)
        .then(|| !mentions(name, "no non none not false off") && !name.ends_with("=0"))
}

/// Whether a name says outright that its owner collides, or that it does not.
fn says_it_collides(name: &str) -> Option<bool> {
    let stems = "collide collision collider collidable solid obstacle impassable unwalkable blocked blocking";
    says(name, stems).max(says(name, "walkable passable").map(|is_open| !is_open))
}

pub fn is_collision(name: &str) -> bool {
    says_it_collides(name) == Some(true)
}

/// What a property says of collision, if anything.
pub fn collides(name: &str, value: &str) -> Option<bool> {
    says_it_collides(&format!("{name}={value}"))
}

pub fn is_wall(name: &str) -> bool {
    is_collision(name) || says(name, "wall block") == Some(true)
}

/// Whether a name suggests something that cannot be walked through.
pub fn is_blocking(name: &str) -> bool {
    is_wall(name)
        || says(name, "water lava brick rock tree cliff fence building platform") == Some(true)
}

/// Whether a name suggests something that is walked on, or under.
pub fn is_ground(name: &str) -> bool {
    mentions(
        name,
        "ground floor grass path road walkable background bg below above over top decor decoration shadow",
    )
}

pub fn is_cost(name: &str) -> bool {
    mentions(name, "cost")
}
