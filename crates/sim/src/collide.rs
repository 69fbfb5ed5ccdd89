//! Collision shapes, and sweeps that test a whole tick's path so that nothing fast slips through.

use glam::{Vec2, Vec3};

/// The share of `motion` after which a point at `offset` from a circle's centre first touches
/// it: 0 if it starts inside. For two circles, pass the relative motion and the summed radii.
///
/// With offset p, motion m and radius r, it touches at the share t for which |p + t m|² = r²:
///
/// ```text
/// a t² - 2 b t + c = 0        where a = m·m,  b = -p·m,  c = p·p - r²
/// t = (b - √(b² - a c)) / a = c / (b + √(b² - a c))
/// ```
///
/// The second form of the smaller root neither cancels nor divides by zero for a slow point.
pub fn sweep_circle(offset: Vec2, motion: Vec2, radius: f32) -> Option<f32> {
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(motion);
    let discriminant = closing * closing - motion.length_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    Some(outside / (closing + discriminant.sqrt())).filter(|&share| share <= 1.0)
}

/// Where a path enters a box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoxHit {
    /// The share of the path travelled, from 0 to 1.
    pub share: f32,
    /// The outward normal of the face crossed; zero if the path starts inside.
    pub normal: Vec3,
}

/// Where a point that starts at `offset` from a box's centre and moves by `motion` enters it.
/// All is in the box's own axes, and `half` is half of its size.
///
/// This is the slab method. Along each axis the point is between the two faces for the shares
/// from `(∓half - offset) / motion` to `(±half - offset) / motion`. It is in the box where those
/// three spans overlap, so it enters at the latest start, if that is before the earliest end.
pub fn sweep_box(offset: Vec3, motion: Vec3, half: Vec3) -> Option<BoxHit> {
    let mut entry = BoxHit { share: 0.0, normal: Vec3::ZERO };
    let mut exit = 1.0;
    for axis in 0..3 {
        if motion[axis] == 0.0 {
            if offset[axis].abs() > half[axis] {
                return None;
            }
            continue;
        }
        let facing = -motion[axis].signum();
        let near = (facing * half[axis] - offset[axis]) / motion[axis];
        let far = (-facing * half[axis] - offset[axis]) / motion[axis];
        if near > entry.share {
            entry = BoxHit { share: near, normal: Vec3::AXES[axis] * facing };
        }
        exit = crate::math::min(exit, far);
    }
    (entry.share <= exit).then_some(entry)
}

/// A turned rectangle: a car, a hull or a wall seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    /// Its middle.
    pub centre: Vec2,
    /// The unit vector along its length.
    pub forward: Vec2,
    /// Half of its length (x) and half of its width (y).
    pub half: Vec2,
}

/// How two shapes overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlap {
    /// The way out for the first shape, as a unit vector.
    pub normal: Vec2,
    /// How far it must move that way.
    pub depth: f32,
}

impl Rectangle {
    /// How far it reaches from its centre along a unit vector.
    pub fn reach(&self, along: Vec2) -> f32 {
        self.half.x * self.forward.dot(along).abs()
            + self.half.y * self.forward.perp_dot(along).abs()
    }

    /// Its four corners, in order round it.
    pub fn corners(&self) -> [Vec2; 4] {
        let (ahead, aside) = (self.forward * self.half.x, self.forward.perp() * self.half.y);
        [ahead + aside, ahead - aside, -ahead - aside, aside - ahead].map(|to| self.centre + to)
    }

    /// How it overlaps `other`. By the separating axis theorem, two rectangles are apart exactly
    /// when a gap shows along one of their four sides' directions. Along a unit vector n, with d
    /// between their centres, they overlap by `reach₁(n) + reach₂(n) - |d·n|`, and the least of
    /// the four is the shortest way out.
    pub fn overlap(&self, other: &Self) -> Option<Overlap> {
        let apart = self.centre - other.centre;
        let mut least = Overlap { normal: Vec2::X, depth: f32::INFINITY };
        for axis in [self.forward, self.forward.perp(), other.forward, other.forward.perp()] {
            let distance = apart.dot(axis);
            let depth = self.reach(axis) + other.reach(axis) - distance.abs();
            if depth <= 0.0 {
                return None;
            }
            if depth < least.depth {
                least = Overlap { normal: if distance < 0.0 { -axis } else { axis }, depth };
            }
        }
        Some(least)
    }

    /// How it met `other` while it moved by `motion` to where it is, if it did.
    ///
    /// Along each of the four sides' directions the two overlap for a span of the tick, and they touch
    /// when they do along all. The side that closed last is the one that was hit: by the end of the
    /// tick, a fast one may be so deep in that the shortest way out is another.
    #[inline]
    pub fn sweep(&self, motion: Vec2, other: &Self) -> Option<Overlap> {
        let (mut hit, mut first_touch, mut last_touch) = (None, 0.0, 1.0);
        for axis in [self.forward, self.forward.perp(), other.forward, other.forward.perp()] {
            let before = (self.centre - motion - other.centre).dot(axis);
            let normal = axis * before.signum();
            let gap = before.abs() - self.reach(axis) - other.reach(axis);
            let closing = -motion.dot(normal);
            if gap > 0.0 && closing < gap {
                return None;
            } else if gap > 0.0 && gap / closing > first_touch {
                (hit, first_touch) =
                    (Some(Overlap { normal, depth: closing - gap }), gap / closing);
            } else if closing < gap {
                last_touch = crate::math::min(last_touch, gap / closing);
            }
        }
        if first_touch > last_touch { None } else { hit.or_else(|| self.overlap(other)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fast_point_cannot_skip_a_circle() {
        let offset = Vec2::new(-50.0, 0.0);
        assert_eq!(sweep_circle(offset, Vec2::X * 100.0, 10.0), Some(0.4));
        assert_eq!(sweep_circle(offset, Vec2::X * 39.0, 10.0), None);
        assert_eq!(sweep_circle(offset, Vec2::X * -100.0, 10.0), None);
    }

    #[test]
    fn a_path_enters_a_box_by_the_face_toward_it() {
        let entry = sweep_box(Vec3::new(0.0, 5.0, 0.0), Vec3::Y * -10.0, Vec3::ONE);
        assert_eq!(entry, Some(BoxHit { share: 0.4, normal: Vec3::Y }));
        assert_eq!(sweep_box(Vec3::new(2.0, 5.0, 0.0), Vec3::Y * -10.0, Vec3::ONE), None);
    }

    #[test]
    fn a_rectangle_collides_as_it_is_turned() {
        let car = Rectangle { centre: Vec2::ZERO, forward: Vec2::X, half: Vec2::new(2.0, 1.0) };
        let beside = Rectangle { centre: Vec2::Y * 2.5, ..car };
        assert_eq!(beside.overlap(&car), None);
        let turned = Rectangle { forward: Vec2::Y, ..beside };
        assert_eq!(turned.overlap(&car), Some(Overlap { normal: Vec2::Y, depth: 0.5 }));
    }
}
