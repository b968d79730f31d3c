package standin

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Kind is a channel's type, as Discord numbers them.
type Kind int

// The kinds of channel.
const (
	TextChannel        Kind = 0
	DM                 Kind = 1
	Voice              Kind = 2
	GroupDM            Kind = 3
	Announcements      Kind = 5
	AnnouncementThread Kind = 10
	PublicThread       Kind = 11
	PrivateThread      Kind = 12
	Forum              Kind = 15
)

// Channel is a server's channel, forum or thread, or a DM with the bot, a friend or a group.
type Channel struct {
	ID   string
	Kind Kind
	// Server is nil for DMs.
	Server *Server
	// Parent is a thread's channel or forum.
	Parent *Channel
	// Recipient is the user whose DMs with the bot these are.
	Recipient *User

	d           *Discord
	name        string
	created     time.Time
	tags        []forumTag
	permissions Permission
	members     []*User // of a private thread, or of a DM without the bot
	onlyFor     *Role
	hiddenFrom  []*User
	botOwns     bool
	botAdded    bool
	archiveIn   int
	archived    bool
	locked      bool
	deleted     bool
	messages    []*Message // the latest version of each, by id
	changed     signal
	limits      map[Route]*window
	followUps   window
}

// Channel finds a channel of any kind by its id, or returns nil.
func (d *Discord) Channel(id string) *Channel {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.channels[id]
}

// Name is the channel's present name.
func (c *Channel) Name() string {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	return c.name
}

// AddThread starts a public thread, or in a forum a post, as a member would.
func (c *Channel) AddThread(name string) *Channel {
	defer c.d.update()()
	return c.Server.add(&Channel{ID: c.d.newID(), Kind: c.threadKind(), Parent: c, name: name, archiveIn: defaultArchiveIn})
}

// threadKind is the kind of the public threads here.
func (c *Channel) threadKind() Kind {
	if c.Kind == Announcements {
		return AnnouncementThread
	}
	return PublicThread
}

// AddPrivateThread starts a private thread for these members. The bot is not in it, though its permissions look complete.
func (c *Channel) AddPrivateThread(name string, members ...*User) *Channel {
	defer c.d.update()()
	return c.Server.add(&Channel{ID: c.d.newID(), Kind: PrivateThread, Parent: c, name: name,
		members: slices.Clone(members), archiveIn: defaultArchiveIn})
}

// AddBot adds the bot to a private thread, as mentioning it there does.
func (c *Channel) AddBot() {
	defer c.d.update()()
	c.botAdded = true
	c.emit("CREATE")
}

// Threads lists the threads or posts in this channel, oldest first.
func (c *Channel) Threads() []*Channel {
	if c.Server == nil {
		return nil
	}
	return slices.DeleteFunc(c.Server.Channels(), func(t *Channel) bool { return t.Parent != c })
}

// Messages lists every message here, oldest first, whoever may see it.
func (c *Channel) Messages() []*Message {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	return slices.Clone(c.messages)
}

// Message returns the latest version of a message here, or nil.
func (c *Channel) Message(id string) *Message {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	return c.find(id)
}

// Changed is like Discord.Changed, for this channel and its messages alone.
func (c *Channel) Changed() <-chan struct{} {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	return c.changed.next()
}

// SetPermissions says what the bot may do here. Threads share their parent's permissions.
func (c *Channel) SetPermissions(p Permission) {
	defer c.d.update()()
	c = cmp.Or(c.Parent, c)
	c.permissions = p
	c.emit("UPDATE")
}

// Archive archives a thread, as idleness would. A new message or a tap reopens it.
func (c *Channel) Archive() { c.setState(true, false) }

// Lock archives a thread so that only a moderator can reopen it.
func (c *Channel) Lock() { c.setState(true, true) }

// LockOpen locks a thread without archiving it. Buttons work, and so do commands for
// those with ManageThreads, but the bot can write only by an interaction's token.
func (c *Channel) LockOpen() { c.setState(false, true) }

// Reopen undoes Archive, Lock and LockOpen.
func (c *Channel) Reopen() { c.setState(false, false) }

// Archived reports whether a thread is archived.
func (c *Channel) Archived() bool {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	return c.archived
}

// ListedFor is how long a silent thread stays in people's lists.
func (c *Channel) ListedFor() time.Duration {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	return time.Duration(c.archiveIn) * time.Minute
}

func (c *Channel) setState(archived, locked bool) {
	defer c.d.update()()
	c.archived, c.locked = archived, locked
	c.emit("UPDATE")
}

func (c *Channel) unarchive() {
	if c.archived {
		c.archived = false
		c.emit("UPDATE")
	}
}

// Delete deletes a server's channel or thread. A channel's threads go with it,
// without events of their own.
func (c *Channel) Delete() {
	defer c.d.update()()
	if !c.deleted && c.Server != nil {
		c.destroy()
	}
}

func (c *Channel) destroy() {
	c.emit("DELETE")
	for _, gone := range c.Server.channels {
		if gone == c || gone.Parent == c {
			gone.deleted, gone.messages = true, nil
			gone.changed.fire()
			delete(c.d.channels, gone.ID)
		}
	}
	c.Server.channels = slices.DeleteFunc(c.Server.channels, func(c *Channel) bool { return c.deleted })
}

// emit announces the channel's CREATE, UPDATE or DELETE.
func (c *Channel) emit(what string) {
	c.changed.fire()
	switch {
	case c.Server == nil:
	case c.Parent == nil:
		c.Server.emit("CHANNEL_"+what, c.payload())
	case c.botReaches():
		c.Server.emit("THREAD_"+what, c.payload())
	}
}

func (c *Channel) botPermissions() Permission { return cmp.Or(c.Parent, c).permissions }

func (c *Channel) botMay(p Permission) bool {
	return c.botPermissions().has(p) || c.botPermissions().has(Administrator)
}

// botReaches reports whether the bot can use the channel's own routes at all.
func (c *Channel) botReaches() bool {
	switch {
	case c.Server == nil:
		return c.Recipient != nil && c.Recipient.DM() == c
	case c.Server.botRemoved, c.Kind == Voice && !c.botMay(Connect):
		return false
	case c.Kind == PrivateThread && !c.botOwns && !c.botAdded:
		return c.botMay(View | ManageThreads)
	}
	return c.botMay(View)
}

// locksOut reports whether a thread's lock stops a request.
func (c *Channel) locksOut(r Route) bool {
	return c.locked && !c.botMay(ManageThreads) && (c.archived || !r.Exempt())
}

func (c *Channel) search(id string) (int, bool) {
	return slices.BinarySearchFunc(c.messages, id, func(m *Message, id string) int { return strings.Compare(m.ID, id) })
}

func (c *Channel) find(id string) *Message {
	if i, ok := c.search(id); ok {
		return c.messages[i]
	}
	return nil
}

// store publishes a new message or a new version of one. It must not change afterwards.
func (c *Channel) store(m *Message) {
	c.d.versions++
	m.Version = c.d.versions
	if i, ok := c.search(m.ID); ok {
		c.messages[i] = m
		c.report(Change{Edited, m})
		return
	}
	if keep := c.d.opts.KeepMessages; keep > 0 && len(c.messages) >= keep {
		stalest := slices.MinFunc(c.messages, func(a, b *Message) int { return cmp.Compare(a.Version, b.Version) })
		i, _ := c.search(stalest.ID)
		c.messages = slices.Delete(c.messages, i, i+1)
	}
	c.messages = append(c.messages, m)
	c.report(Change{Posted, m})
}

func (c *Channel) remove(id string) {
	if i, ok := c.search(id); ok {
		m := c.messages[i]
		c.messages = slices.Delete(c.messages, i, i+1)
		c.report(Change{Deleted, m})
	}
}

func (c *Channel) report(change Change) {
	c.changed.fire()
	if c.d.opts.OnMessage != nil {
		c.d.opts.OnMessage(change)
	}
	intent := intentGuildMessages
	if c.Kind == DM {
		intent = intentDirectMessages
	}
	if session := c.d.listener(c.Server, intent); session != nil && !change.Message.Ephemeral && c.botReaches() {
		session.dispatch(change.event())
	}
}
