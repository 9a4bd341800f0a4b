//! The random rivers that every published figure is for, and how their figures are averaged.

#![allow(dead_code, reason = "each benchmark uses a different part")]

use crate::common::shapes::random_river;

const RIVERS: u64 = 200;

pub fn random_rivers(count: usize) -> impl Iterator<Item = Vec<i32>> {
    (0..RIVERS).map(move |seed| random_river(count, seed))
}

pub fn geometric_mean(figures: &[f64]) -> f64 {
    (figures.iter().map(|figure| figure.ln()).sum::<f64>() / figures.len() as f64).exp()
}
