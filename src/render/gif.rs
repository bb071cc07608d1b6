//! Frames of pixels as an animated GIF. All share one palette, so that no colour flickers, and each
//! holds only what has changed.

use std::collections::BTreeMap;

use color_quant::NeuQuant;
use gif::{Encoder, EncodingError, Frame, Repeat};

use crate::error::{Error, Result, error};
use crate::render::Colour;

/// The palette's last place, which stands for a pixel that stays as it was.
const UNCHANGED: u8 = u8::MAX;

/// How often each colour comes in some typical frames.
#[derive(Default)]
pub struct Samples(BTreeMap<Colour, usize>);

impl Samples {
    pub fn add(&mut self, pixels: &[Colour]) {
        for run in pixels.chunk_by(|a, b| a == b) {
            *self.0.entry(run[0]).or_default() += run.len();
        }
    }
}

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    quantiser: NeuQuant,
    width: usize,
    shown: Vec<Colour>,
    /// The last frame, which is not written until its delay is known.
    pending: Option<Frame<'static>>,
}

#[expect(clippy::needless_pass_by_value, reason = "for map_err")]
fn failure(error: EncodingError) -> Error {
    error!("the GIF could not be written: {error}")
}

impl Animation {
    /// In pixels. A larger one is slow to make, and too heavy to post.
    pub const LONGEST_SIDE: u32 = 1000;

    pub fn new(width: u32, height: u32, Samples(counts): &Samples) -> Result<Self> {
        // Flat colours would swamp those of edges and small marks, so each counts only so far.
        let weighed = counts
            .iter()
            .flat_map(|(colour, count)| std::iter::repeat_n(*colour, count.isqrt().min(200)));
        let quantiser =
            NeuQuant::new(1, UNCHANGED.into(), weighed.collect::<Vec<_>>().as_flattened());
        // Each place then takes the commonest colour that falls to it, exactly.
        let mut palette = quantiser.color_map_rgb();
        let mut commonest = [0; UNCHANGED as usize];
        for (colour, &count) in counts {
            let place = quantiser.index_of(colour);
            if count > commonest[place] {
                commonest[place] = count;
                palette[3 * place..][..3].copy_from_slice(&colour[..3]);
            }
        }
        palette.extend([0; 3]);
        let mut encoder =
            Encoder::new(Vec::new(), width as u16, height as u16, &palette).map_err(failure)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
        let shown = vec![[0; 4]; (width * height) as usize];
        Ok(Self { encoder, quantiser, width: width as usize, shown, pending: None })
    }

    /// Adds a frame that stays for so many hundredths of a second.
    pub fn add(&mut self, pixels: Vec<Colour>, delay: u16) -> Result<()> {
        let rows = || pixels.chunks(self.width).zip(self.shown.chunks(self.width));
        let differs = |(new, old): (&[Colour], &[Colour])| new != old;
        let Some((top, bottom)) = rows().position(differs).zip(rows().rposition(differs)) else {
            self.hold(delay);
            return Ok(());
        };
        let changed = top * self.width..(bottom + 1) * self.width;
        let mut last = ([0; 4], UNCHANGED);
        let index = |(new, old): (&Colour, &Colour)| {
            if new != old && *new != last.0 {
                last = (*new, self.quantiser.index_of(new) as u8);
            }
            if new == old { UNCHANGED } else { last.1 }
        };
        let frame = Frame {
            delay,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom + 1 - top) as u16,
            buffer: pixels[changed.clone()].iter().zip(&self.shown[changed]).map(index).collect(),
            ..Frame::default()
        };
        self.flush()?;
        self.pending = Some(frame);
        self.shown = pixels;
        Ok(())
    }

    /// Lets the last frame stay longer.
    pub fn hold(&mut self, delay: u16) {
        self.pending.iter_mut().for_each(|frame| frame.delay += delay);
    }

    fn flush(&mut self) -> Result<()> {
        self.pending
            .take()
            .map_or(Ok(()), |frame| self.encoder.write_frame(&frame).map_err(failure))
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.flush()?;
        self.encoder.into_inner().map_err(failure)
    }
}
