//! What a person would write by hand, where no library has the workload.

use roundel::{Color, Rect};

use super::Job;
use crate::toolkit::{PALETTE, indices, plasma};
use crate::workloads::{Kind, Workload};

pub fn job(workload: &Workload) -> Option<Job<'_>> {
    if !matches!(workload.kind, Kind::Function | Kind::Bands | Kind::Indexed) {
        return None;
    }
    let indices = indices(workload.shapes[0].rect.size());
    let table: [[u8; 4]; 256] = std::array::from_fn(|index| PALETTE[index].into());
    Some(Box::new(move |screen, range| {
        let whole = Rect::at((0, 0), screen.size());
        let pixels = screen.bytes().as_chunks_mut::<4>().0;
        for shape in &workload.shapes[range] {
            let area = shape.rect.intersection(whole);
            for y in area.y..area.bottom() {
                let row = &mut pixels[(y * whole.width + area.x) as usize..][..area.width as usize];
                if workload.kind == Kind::Indexed {
                    let first = (y - shape.rect.y) * shape.rect.width + area.x - shape.rect.x;
                    for (pixel, &index) in row.iter_mut().zip(&indices[first as usize..]) {
                        *pixel = table[usize::from(index)];
                    }
                } else {
                    for (pixel, x) in row.iter_mut().zip(area.x..) {
                        let Color { r, g, b, a } = plasma(x, y);
                        *pixel = [r, g, b, a];
                    }
                }
            }
        }
    }))
}
