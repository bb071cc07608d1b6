//! Our block capitals and their accents. Links name words, so a glyph that is here never changes.

use crate::board::shape::Place;

/// A letter or an accent, drawn twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    /// The rows of rooms for strokes one room thick. A letter has five, and its rooms share sides.
    thin: &'static str,
    /// The centre lines of thicker strokes. `|` parts the lines, and a corner is a digit for x and a
    /// digit for y. A letter runs from y = 0 down to y = 6.
    lines: &'static str,
}

const fn glyph(thin: &'static str, lines: &'static str) -> Glyph {
    Glyph { thin, lines }
}

const LETTERS: [(char, Glyph); 46] = [
    ('A', glyph("### #.# ### #.# #.#", "06 01 10 30 41 46|03 43")),
    ('B', glyph("###. #.#. #### #..# ####", "33 42 41 30 00 06 36 45 44 33 03")),
    ('C', glyph("### #.. #.. #.. ###", "40 10 01 05 16 46")),
    ('D', glyph("###. #.## #..# #.## ###.", "00 20 42 44 26 06 00")),
    ('E', glyph("### #.. ### #.. ###", "40 00 06 46|03 33")),
    ('F', glyph("### #.. ### #.. #..", "40 00 06|03 33")),
    ('G', glyph("#### #... #.## #..# ####", "50 10 01 05 16 56 53 33")),
    ('H', glyph("#.# #.# ### #.# #.#", "00 06|40 46|03 43")),
    ('I', glyph("### .#. .#. .#. ###", "00 40|20 26|06 46")),
    ('J', glyph("..# ..# ..# #.# ###", "40 45 36 16 05 04")),
    ('K', glyph("#..# #.## ###. #.## #..#", "00 06|40 13 46")),
    ('L', glyph("#.. #.. #.. #.. ###", "00 06 46")),
    ('M', glyph("##### #.#.# #.#.# #...# #...#", "06 00 33 60 66")),
    ('N', glyph("##..# ###.# #.#.# #.### #..##", "06 00 66 60")),
    ('O', glyph("#### #..# #..# #..# ####", "10 30 41 45 36 16 05 01 10")),
    ('P', glyph("### #.# ### #.. #..", "06 00 30 41 42 33 03")),
    ('Q', glyph("####. #..#. #..#. #.##. #####", "10 40 51 55 46 16 05 01 10|34 66")),
    ('R', glyph("#### #..# #### #.#. #.##", "06 00 30 41 42 33 03|23 46")),
    ('S', glyph("### #.. ### ..# ###", "40 10 01 02 13 33 44 45 36 06")),
    ('T', glyph("### .#. .#. .#. .#.", "00 40|20 26")),
    ('U', glyph("#.# #.# #.# #.# ###", "00 05 16 36 45 40")),
    ('V', glyph("#...# #...# ##.## .###. ..#..", "00 36 60")),
    ('W', glyph("#...# #...# #.#.# #.#.# #####", "00 06 33 66 60")),
    ('X', glyph("#...# ##.## .###. ##.## #...#", "00 66|60 06")),
    ('Y', glyph("#.# #.# ### .#. .#.", "00 33 60|33 36")),
    ('Z', glyph("#### ..## .##. ##.. ####", "00 50 51 05 06 56")),
    ('Æ', glyph("##### #.#.. ##### #.#.. #.###", "06 01 10 70|40 46 76|03 73")),
    ('Œ', glyph("##### #.#.. #.### #.#.. #####", "70 10 01 05 16 76|40 46|43 73")),
    ('Ø', glyph("###### #..### #.##.# ###..# ######", "10 50 61 65 56 16 05 01 10|06 60")),
    ('Ł', glyph(".#.. .##. ##.. .#.. .###", "10 16 56|04 32")),
    ('Ð', glyph(".###. .#.## ##..# .#.## .###.", "10 40 62 64 46 16 10|03 33")),
    ('Þ', glyph("#.. ### #.# ### #..", "00 06|01 31 42 43 34 04")),
    ('0', glyph("### #.# #.# #.# ###", "10 20 31 35 26 16 05 01 10")),
    ('1', glyph("##. .#. .#. .#. ###", "01 20 26|06 46")),
    ('2', glyph("### ..# ### #.. ###", "00 30 41 42 33 13 04 06 46")),
    ('3', glyph("### ..# ### ..# ###", "00 30 41 42 33 13|33 44 45 36 06")),
    ('4', glyph("#.# #.# ### ..# ..#", "00 03 43|40 46")),
    ('5', glyph("### #.. ### ..# ###", "40 00 03 33 44 45 36 06")),
    ('6', glyph("### #.. ### #.# ###", "40 10 01 05 16 36 45 44 33 03")),
    ('7', glyph("### ..# ..# ..# ..#", "00 40 41 16")),
    ('8', glyph("### #.# ### #.# ###", "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33")),
    ('9', glyph("### #.# ### ..# ###", "06 36 45 41 30 10 01 02 13 43")),
    ('-', glyph(".. .. ## .. ..", "03 23")),
    ('\'', glyph("# # . . .", "00 01")),
    ('.', glyph(". . . . #", "06 06")),
    ('!', glyph("# # # . #", "00 03|06 06")),
];

#[derive(Debug, PartialEq, Eq)]
pub struct Accent {
    /// The combining character.
    mark: char,
    /// Each accented letter, followed by the letter under the accent.
    letters: &'static str,
    pub glyph: Glyph,
    pub is_below: bool,
}

const fn above(mark: char, letters: &'static str, glyph: Glyph) -> Accent {
    Accent { mark, letters, glyph, is_below: false }
}

const fn below(mark: char, letters: &'static str, glyph: Glyph) -> Accent {
    Accent { mark, letters, glyph, is_below: true }
}

static ACCENTS: [Accent; 14] = [
    above('\u{300}', "ÀAÈEÌIÒOÙU", glyph("##. .##", "00 21")),
    above('\u{301}', "ÁAÉEÍIÓOÚUÝYĆCĹLŃNŔRŚSŹZ", glyph(".## ##.", "01 20")),
    above('\u{302}', "ÂAÊEÎIÔOÛUĈCĜGĤHĴJŜSŴWŶY", glyph("### #.#", "02 20 42")),
    above('\u{303}', "ÃAÑNÕOĨIŨU", glyph("###.# #.###", "01 10 20 41 51 60")),
    above('\u{304}', "ĀAĒEĪIŌOŪU", glyph("###", "00 40")),
    above('\u{306}', "ĂAĔEĞGĬIŎOŬU", glyph("#..# ####", "00 11 31 40")),
    above('\u{307}', "ĊCĖEĠGİIŻZ", glyph("#", "00 00")),
    above('\u{308}', "ÄAËEÏIÖOÜUŸY", glyph("#.#", "00 00|40 40")),
    above('\u{30a}', "ÅAŮU", glyph("### #.# ###", "10 30 41 42 33 13 02 01 10")),
    above('\u{30b}', "ŐOŰU", glyph("#.# #.#", "01 10|41 50")),
    above('\u{30c}', "ČCĎDĚEĽLŇNŘRŠSŤTŽZ", glyph("#.# ###", "00 22 40")),
    below('\u{326}', "ȘSȚT", glyph(".#. ##.", "10 11 02")),
    below('\u{327}', "ÇCĢGĶKĻLŅNŖRŞSŢT", glyph(".#. ##.", "10 21 22 02")),
    below('\u{328}', "ĄAĘEĮIŲU", glyph("..#. ..##", "30 21 22 42")),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Letter {
    pub body: Glyph,
    pub accent: Option<&'static Accent>,
}

impl Accent {
    pub fn for_mark(mark: char) -> Option<&'static Self> {
        ACCENTS.iter().find(|accent| accent.mark == mark)
    }

    /// The letter under this accent in `capital`.
    fn base_of(&self, capital: char) -> Option<char> {
        let mut from_capital = self.letters.chars().skip_while(|&letter| letter != capital);
        from_capital.nth(1).filter(|_| !capital.is_ascii())
    }
}

impl Letter {
    pub fn for_capital(capital: char) -> Option<Self> {
        let accented = ACCENTS.iter().find_map(|accent| Some((accent.base_of(capital)?, accent)));
        let base = match accented.map_or(capital, |(base, _)| base) {
            '’' => '\'',
            'Đ' => 'Ð',
            base => base,
        };
        let (_, body) = *LETTERS.iter().find(|(letter, _)| *letter == base)?;
        Some(Self { body, accent: accented.map(|(_, accent)| accent) })
    }

    /// The height of a letter without its accent, in rooms.
    pub fn height(thickness: u32) -> u32 {
        if thickness == 1 { 5 } else { in_rooms(6, thickness) + thickness }
    }
}

/// A coordinate of a centre line, in whole rooms. Lines three apart leave half a stroke between them.
fn in_rooms(coordinate: u32, thickness: u32) -> u32 {
    (coordinate * (thickness + thickness.div_ceil(2)) + 1) / 3
}

/// The square of the distance from a place to a straight line between two others.
fn squared_distance((x, y): Place, [from, to]: [Place; 2]) -> f64 {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let along = ((x - from.0) * dx + (y - from.1) * dy) / (dx * dx + dy * dy).max(1.0);
    let along = along.clamp(0.0, 1.0);
    let (x, y) = (x - from.0 - along * dx, y - from.1 - along * dy);
    x * x + y * y
}

/// A glyph at one thickness, measured in rooms from its top left.
pub struct Strokes {
    lines: Vec<[Place; 2]>,
    radius: f64,
    pub width: u32,
    pub height: u32,
}

impl Glyph {
    pub fn strokes(self, thickness: u32) -> Strokes {
        if thickness == 1 { self.thin_strokes() } else { self.thick_strokes(thickness) }
    }

    /// Each room is a stroke without length.
    fn thin_strokes(self) -> Strokes {
        let mut strokes = Strokes { lines: Vec::new(), radius: 0.5, width: 0, height: 0 };
        for (y, row) in (0..).zip(self.thin.split(' ')) {
            let rooms = (0..).zip(row.bytes()).filter(|(_, symbol)| *symbol == b'#');
            strokes.lines.extend(rooms.map(|(x, _)| [(f64::from(x) + 0.5, f64::from(y) + 0.5); 2]));
            strokes.width = row.len() as u32;
            strokes.height = y + 1;
        }
        strokes
    }

    fn thick_strokes(self, thickness: u32) -> Strokes {
        let radius = f64::from(thickness) / 2.0;
        let mut strokes = Strokes { lines: Vec::new(), radius, width: 0, height: 0 };
        for line in self.lines.split('|') {
            let mut last = None;
            for corner in line.split(' ').map(str::as_bytes) {
                let [x, y] = [0, 1].map(|axis| in_rooms((corner[axis] - b'0').into(), thickness));
                strokes.width = strokes.width.max(x + thickness);
                strokes.height = strokes.height.max(y + thickness);
                let place = (f64::from(x) + radius, f64::from(y) + radius);
                strokes.lines.extend(last.replace(place).map(|last| [last, place]));
            }
        }
        strokes
    }
}

impl Strokes {
    pub fn cover(&self, place: Place) -> bool {
        self.lines.iter().any(|&line| squared_distance(place, line) <= self.radius * self.radius)
    }
}
