// Package discord is the bot's only way to Discord, and the only package that
// touches discordgo. A [Client] makes REST calls and a [Gateway] receives
// events. It knows nothing of games, tables or the store, and no token ever
// shows in what it returns or logs.
package discord

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"time"
)

// ID names a user, guild, channel, message or application.
type ID string

// number is zero for what is no ID.
func (id ID) number() int64 {
	n, _ := strconv.ParseInt(string(id), 10, 64)
	return n
}

// Shard returns which of count shards receives this guild's events.
func (id ID) Shard(count int) int {
	return int((id.number() >> 22) % int64(max(1, count)))
}

// epoch is when Discord's IDs begin, in Unix milliseconds.
const epoch = 1420070400000

// IDAt is the lowest ID that can be made at a time.
func IDAt(t time.Time) ID {
	return ID(strconv.FormatInt(max(0, t.UnixMilli()-epoch)<<22, 10))
}

// Time is when an ID was made, by Discord's clock.
func (id ID) Time() time.Time { return time.UnixMilli(id.number()>>22 + epoch) }

// Compare orders IDs by age, oldest first.
func (id ID) Compare(other ID) int { return cmp.Or(len(id)-len(other), cmp.Compare(id, other)) }

// Before returns the ID from which [Client.After] lists this one first.
func (id ID) Before() ID { return ID(strconv.FormatInt(max(id.number(), 1)-1, 10)) }

const redacted = "[token]"

// Token is the right to answer one interaction: once within three seconds,
// then by edits and follow-ups for fifteen minutes. It never prints itself.
// The zero Token stands for none.
type Token struct {
	app, interaction ID
	// A pointer, because fmt reaches into unexported fields without asking Format.
	secret *string
}

// IsZero reports whether there is no token.
func (t Token) IsZero() bool { return t.secret == nil }

// Format implements [fmt.Formatter].
func (Token) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, redacted) }

func (t Token) reveal() string {
	if t.IsZero() {
		return ""
	}
	return *t.secret
}
