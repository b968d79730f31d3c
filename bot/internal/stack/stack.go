// Package stack spares short-lived goroutines the cost of growing their stacks.
package stack

// room is about what serving a click, or wording and sending a message, needs.
const room = 11 << 10

// Grow enlarges the calling goroutine's stack in one step. Call it first, while there is nothing to copy. Left to
// itself the runtime doubles a stack several times, and moves every frame each time.
//
//go:noinline
func Grow() {
	var frame [room]byte
	keep(&frame)
}

// keep stops the compiler from leaving the frame out.
//
//go:noinline
func keep(*[room]byte) {}
