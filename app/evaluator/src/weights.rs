//! The shape of the network, and its weights as one flat list.

use crate::features::FEATURES;

/// The units of the first hidden layer.
pub(crate) const WIDE: usize = 256;
/// The units of the second hidden layer.
pub(crate) const NARROW: usize = 32;
/// Six outcomes, padded to a whole vector.
pub(crate) const OUTPUTS: usize = 8;
/// Both sides' points, with the bars.
pub(crate) const POINTS: usize = 50;
/// A point has an input each for one, two and three checkers or more, and one for half of the rest.
pub(crate) const STACK_INPUTS: usize = 4;
/// The features come after all the points' inputs.
pub(crate) const FIRST_FEATURE: usize = POINTS * STACK_INPUTS;
pub(crate) const INPUTS: usize = FIRST_FEATURE + FEATURES;

const FIRST_LAYER: usize = (INPUTS + 1) * WIDE;
const SECOND_LAYER: usize = (WIDE + 1) * NARROW;
const THIRD_LAYER: usize = (NARROW + 1) * OUTPUTS;

#[derive(Clone)]
pub(crate) struct Weights {
    pub(crate) values: Vec<f32>,
}

/// Each layer has a row for every input and a last one for the bias.
pub(crate) struct Layers<'a> {
    pub(crate) first: &'a [[f32; WIDE]],
    pub(crate) second: &'a [[f32; NARROW]],
    pub(crate) third: &'a [[f32; OUTPUTS]],
}

pub(crate) struct LayersMut<'a> {
    pub(crate) first: &'a mut [[f32; WIDE]],
    pub(crate) second: &'a mut [[f32; NARROW]],
    pub(crate) third: &'a mut [[f32; OUTPUTS]],
}

impl Weights {
    pub(crate) const COUNT: usize = FIRST_LAYER + SECOND_LAYER + THIRD_LAYER;

    #[inline]
    pub(crate) fn layers(&self) -> Layers<'_> {
        let (first, rest) = self.values.split_at(FIRST_LAYER);
        let (second, third) = rest.split_at(SECOND_LAYER);
        let (first, _) = first.as_chunks::<WIDE>();
        let (second, _) = second.as_chunks::<NARROW>();
        let (third, _) = third.as_chunks::<OUTPUTS>();
        Layers {
            first,
            second,
            third,
        }
    }

    #[inline]
    pub(crate) fn layers_mut(&mut self) -> LayersMut<'_> {
        let (first, rest) = self.values.split_at_mut(FIRST_LAYER);
        let (second, third) = rest.split_at_mut(SECOND_LAYER);
        let (first, _) = first.as_chunks_mut::<WIDE>();
        let (second, _) = second.as_chunks_mut::<NARROW>();
        let (third, _) = third.as_chunks_mut::<OUTPUTS>();
        LayersMut {
            first,
            second,
            third,
        }
    }
}
