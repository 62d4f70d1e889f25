"""Which boats to buy: `finder` answers, by a `search` over a linear `program`, in the terms of `manifest`."""
