package main

import "context"

func (b *bench) memory(ctx context.Context) error {
	return b.withBusyTables(ctx, func(bot *child, parties []*party) (err error) {
		// Memory rises and falls with each collection, so each figure is the median of several looks.
		const looks = 5
		sizes := make([]float64, 11*looks)
		for i := range sizes {
			if err := playClicks(ctx, parties, b.clicks/looks); err != nil {
				return err
			}
			if sizes[i], err = bot.memory("VmRSS"); err != nil {
				return err
			}
		}
		early, late := median(sizes[looks:2*looks]), median(sizes[10*looks:])
		b.figure("Memory, after ten times the clicks", late/early, target{1.25, 1.25, "x"})
		b.figure("Memory, resident", late, target{64, 50, " MiB"})
		return nil
	})
}
