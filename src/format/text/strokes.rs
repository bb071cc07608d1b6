//! The characters that walls are drawn with, and which way their lines run.

#[derive(Clone, Copy, Default)]
pub struct Stroke {
    pub across: bool,
    pub up: bool,
    pub down: bool,
}

impl Stroke {
    pub fn of_glyph(glyph: char) -> Self {
        const HORIZONTAL: &str = "-_─━═┄┅┈┉╌╍╴╶╸╺╼╾";
        const VERTICAL: &str = "|│┃║┆┇┊┋╎╏╽╿";
        const ENDS_BELOW: &str = "└┕┖┗┘┙┚┛┴┵┶┷┸┹┺┻╘╙╚╛╜╝╧╨╩╯╰";
        const ENDS_ABOVE: &str = "┌┍┎┏┐┑┒┓┬┭┮┯┰┱┲┳╒╓╔╕╖╗╤╥╦╭╮";
        let (across, up, down) = match glyph {
            _ if HORIZONTAL.contains(glyph) => (true, false, false),
            _ if VERTICAL.contains(glyph) => (false, true, true),
            _ if ENDS_BELOW.contains(glyph) => (true, true, false),
            _ if ENDS_ABOVE.contains(glyph) => (true, false, true),
            '╵' | '╹' => (false, true, false),
            '╷' | '╻' => (false, false, true),
            '+' | '├'..='╬' => (true, true, true),
            _ => (false, false, false),
        };
        Self { across, up, down }
    }

    pub fn is_upright(self) -> bool {
        self.up || self.down
    }

    pub fn is_drawn(self) -> bool {
        self.across || self.is_upright()
    }
}
