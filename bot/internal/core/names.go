package core

import (
	"cmp"
	"context"
	"hash/maphash"
	"sync"

	"facedown/bot/internal/discord"
)

// maxNames keeps nameBook within a few megabytes.
const maxNames = 100_000

// nameBook remembers the name under which each person last clicked in each place,
// so that an ordinary click asks nothing of the database. It holds only hashes.
type nameBook struct {
	mu    sync.Mutex
	names map[uint64]uint64
}

var nameSeed = maphash.MakeSeed()

func (b *nameBook) has(who, name uint64) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.names[who] == name
}

func (b *nameBook) note(who, name uint64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.names == nil || len(b.names) >= maxNames {
		b.names = map[uint64]uint64{}
	}
	b.names[who] = name
}

// learnName carries a caller's new name to their tables and standings. If that
// fails, the click is served all the same, and their next one tries again.
func (b *Router) learnName(ctx context.Context, c *Click) {
	who := maphash.Comparable(nameSeed, [2]discord.ID{cmp.Or(c.Guild, c.Channel), c.User.ID})
	name := maphash.String(nameSeed, c.User.Name)
	if !b.names.has(who, name) && b.Hall.Rename(ctx, c.UserID(), c.User.Name, c.GuildID(), c.ChannelID()) == nil {
		b.names.note(who, name)
	}
}
