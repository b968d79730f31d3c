package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"
)

// target is the bound that a figure must reach, and the one that it aims for.
// More is better if the goal lies above the must.
type target struct {
	must, goal float64
	unit       string
}

const goalMet, met, missed = "goal met", "met", "MISSED"

func (t target) verdict(figure float64) string {
	reaches := func(bound float64) bool { return figure <= bound }
	if t.goal > t.must {
		reaches = func(bound float64) bool { return figure >= bound }
	}
	switch {
	case reaches(t.goal):
		return goalMet
	case reaches(t.must):
		return met
	}
	return missed
}

const columns = "%-36s %11s %9s %9s  %s\n"

func (b *bench) heading() { fmt.Fprintf(b.out, columns, "", "measured", "must", "goal", "result") }

// figure prints a line of the table.
func (b *bench) figure(name string, figure float64, t target) {
	b.line(name, figure, t, t.verdict(figure))
}

func (b *bench) line(name string, figure float64, t target, verdict string) {
	fmt.Fprintf(b.out, columns, name, fmt.Sprintf("%.2f%s", figure, t.unit), fmt.Sprint(t.must, t.unit), fmt.Sprint(t.goal, t.unit), verdict)
}

// note prints what a figure was made from.
func (b *bench) note(format string, args ...any) {
	fmt.Fprintln(b.out, "   ", fmt.Sprintf(format, args...))
}

// quantile is the least value that a share of them all do not exceed.
func quantile[T cmp.Ordered](values []T, share float64) T {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(share*float64(len(values))))-1]
}

func median[T cmp.Ordered](values []T) T { return quantile(values, 0.5) }

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
