//! Arrays that are paid for out of the budget.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use knobel_core::internal::Pages;
use knobel_core::{Budget, Limit, Reservation};

/// The bytes of `count` items. More than the address space holds is a lack of memory too.
pub(crate) fn total_bytes(count: usize, each: usize) -> Result<usize, Limit> {
    count.checked_mul(each).filter(|&bytes| isize::try_from(bytes).is_ok()).ok_or(Limit::Memory)
}

/// An array of a fixed length, with its share of the memory limit.
pub(crate) enum Array<T> {
    Heap {
        items: Vec<T>,
        _memory: Option<Reservation>,
    },
    /// It carries its casts, which only a `T` that is [`Pod`] has.
    Paged {
        pages: Pages,
        view: fn(&Pages) -> &[T],
        view_mut: fn(&mut Pages) -> &mut [T],
    },
}

impl<T: Clone + Default> Array<T> {
    /// Default items, each of which may come to own `heap_bytes` more.
    pub fn on_heap(length: usize, heap_bytes: usize, budget: &Budget) -> Result<Self, Limit> {
        let memory = budget.reserve(total_bytes(length, size_of::<T>() + heap_bytes)?)?;
        let mut items = Vec::new();
        items.try_reserve_exact(length).map_err(|_| Limit::Memory)?;
        items.resize(length, T::default());
        Ok(Self::Heap { items, _memory: Some(memory) })
    }

    /// Zeroed items, on huge pages if they fill one.
    pub fn zeroed(length: usize, budget: &Budget) -> Result<Self, Limit>
    where
        T: Pod,
    {
        const HUGE_PAGE: usize = 2 << 20;
        let bytes = total_bytes(length, size_of::<T>())?;
        if bytes < HUGE_PAGE {
            return Self::on_heap(length, 0, budget);
        }
        let pages = Pages::zeroed(bytes, budget)?;
        Ok(Self::Paged { pages, view: Pages::as_slice, view_mut: Pages::as_mut_slice })
    }
}

impl<T> Default for Array<T> {
    fn default() -> Self {
        Self::Heap { items: Vec::new(), _memory: None }
    }
}

impl<T> Deref for Array<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self {
            Self::Heap { items, .. } => items,
            Self::Paged { pages, view, .. } => view(pages),
        }
    }
}

impl<T> DerefMut for Array<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap { items, .. } => items,
            Self::Paged { pages, view_mut, .. } => view_mut(pages),
        }
    }
}
