package draw

import (
	"hash/maphash"
	"sync"
)

// key is a hash of all that decides a cached value. Its seed is random, so
// nobody can choose a name that makes two keys the same.
type key uint64

var seed = maphash.MakeSeed()

func keyOf(description []byte) key { return key(maphash.Bytes(seed, description)) }

// cache keeps the values that were used lately, within a number of bytes.
type cache[Value interface{ bytes() int }] struct {
	limit int

	mu sync.Mutex
	// When young holds half of the limit it becomes old, and old is forgotten.
	young, old map[key]Value
	youngBytes int
}

// get returns the value for a key, and calls create if it has none.
func (c *cache[Value]) get(k key, create func() Value) Value {
	c.mu.Lock()
	value, isYoung := c.young[k]
	oldValue, isOld := c.old[k]
	c.mu.Unlock()
	switch {
	case isYoung:
		return value
	case isOld:
		value = oldValue
	default:
		value = create()
	}
	c.put(k, value)
	return value
}

func (c *cache[Value]) put(k key, value Value) {
	const overhead = 128 // of an entry in a map
	c.mu.Lock()
	defer c.mu.Unlock()
	size := value.bytes() + overhead
	if c.young == nil || c.youngBytes+size > c.limit/2 {
		c.young, c.old, c.youngBytes = map[key]Value{}, c.young, 0
	}
	c.young[k] = value
	c.youngBytes += size
}
