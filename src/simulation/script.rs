//! Keys that are held by a script, for `--hold` and for tests.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;
use std::str::FromStr;

use super::latch::Latch;
use crate::error::{Error, Result};
use crate::game::Key;

/// A key held by a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hold {
    /// The key.
    pub key: Key,
    /// It is down once `start` ticks have run, and until `end` have.
    pub ticks: Range<u64>,
}

impl FromStr for Hold {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.rsplit_once(':').and_then(|(key, ticks)| {
            let (from, to) = ticks.split_once("..")?;
            Some((key, from.trim().parse().ok()?..to.trim().parse().ok()?))
        });
        match parts {
            Some((key, ticks)) if ticks.start <= ticks.end => Ok(Self { key: key.parse()?, ticks }),
            _ => Err(Error::invalid(
                "write a key and two counts of ticks, the smaller first, as in d:0..60",
            )),
        }
    }
}

/// Any number of holds. A tick looks only at the keys that are down, and the holds that begin.
#[derive(Debug, Default)]
pub(crate) struct Script {
    /// The start, end and key of each hold that has not begun, the earliest on top.
    waiting: BinaryHeap<Reverse<(u64, u64, Key)>>,
    /// When each key that is down comes up. Holds of one key that meet or overlap become one.
    down_until: BTreeMap<Key, u64>,
}

impl Script {
    pub fn add(&mut self, Hold { key, ticks }: Hold) {
        if !ticks.is_empty() {
            self.waiting.push(Reverse((ticks.start, ticks.end, key)));
        }
    }

    /// Presses and releases what is due once `ticks` ticks have run.
    #[inline]
    pub fn play(&mut self, ticks: u64, latch: &mut Latch) {
        while let Some(&Reverse((start, end, key))) = self.waiting.peek()
            && start <= ticks
        {
            self.waiting.pop();
            if end >= ticks {
                let until = self.down_until.entry(key).or_default();
                *until = end.max(*until);
            }
        }
        if !self.down_until.is_empty() {
            self.down_until.retain(|&key, &mut until| {
                latch.set(key, ticks < until);
                ticks < until
            });
        }
    }
}
