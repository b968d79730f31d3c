package standin

import (
	"cmp"
	"slices"
	"strconv"
	"sync/atomic"
)

// User is a person.
type User struct {
	ID, Name string

	d         *Discord
	dm        atomic.Pointer[Channel]
	locale    string
	installed bool
	servers   map[*Server]Member
	dmsClosed bool
	modal     *Modal // that they have open
}

// Member is what a user is in one server.
type Member struct {
	Nick         string
	ManageServer bool
	// ManageThreads lets the member run commands in a locked thread.
	ManageThreads bool
	// NoExternalApps takes Use External Apps away, so that what they open by a user install is ephemeral.
	NoExternalApps bool
	// Muted has the same effect, as slow mode can, with nothing in their permissions to show it.
	Muted bool
	// NoFiles takes Attach Files away. Where the bot is absent, the tokens of their interactions lack it too.
	NoFiles bool
	Roles   []*Role
}

func (m Member) permissions() Permission {
	p := memberPermissions
	if m.ManageServer {
		p |= ManageServer
	}
	if m.ManageThreads {
		p |= ManageThreads
	}
	if !m.NoExternalApps {
		p |= UseExternalApps
	}
	if m.NoFiles {
		p &^= AttachFiles
	}
	return p
}

// AddUser makes a user who is in no server. The name is their display name.
func (d *Discord) AddUser(name string) *User {
	defer d.update()()
	id := firstUserID + uint64(len(d.users))<<timestampShift
	u := &User{ID: strconv.FormatUint(id, 10), Name: name, d: d, locale: defaultLocale, servers: map[*Server]Member{}}
	d.users[u.ID] = u
	u.openDM()
	return u
}

func (u *User) openDM() {
	dm := &Channel{ID: u.d.newID(), Kind: DM, Recipient: u, d: u.d, name: u.d.opts.BotName,
		permissions: View | Send | EmbedLinks | AttachFiles | ReadHistory}
	u.d.channels[dm.ID] = dm
	u.dm.Store(dm)
}

// User finds a user by id, or returns nil.
func (d *Discord) User(id string) *User {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.users[id]
}

func (u *User) String() string { return u.Name }

// NameIn is the name that a server shows for the user.
func (u *User) NameIn(s *Server) string {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	return cmp.Or(u.servers[s].Nick, u.Name)
}

// Join makes the user a member of a server, or changes what they are there.
// The bot learns of a new nickname or role only from their next interaction.
func (u *User) Join(s *Server, as Member) {
	defer u.d.update()()
	if !u.isIn(s) {
		s.members++
	}
	u.servers[s] = as
}

// Leave takes the user out of a server. Without privileged intents, the bot is not told.
func (u *User) Leave(s *Server) {
	defer u.d.update()()
	if u.isIn(s) {
		s.members--
	}
	delete(u.servers, s)
}

// DM is the user's private channel with the bot.
func (u *User) DM() *Channel { return u.dm.Load() }

// Locale is the language of the user's Discord.
func (u *User) Locale() string {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	return u.locale
}

// SetLocale sets the language of the user's Discord, such as "pt-BR".
func (u *User) SetLocale(locale string) {
	defer u.d.update()()
	u.locale = locale
}

// CloseDMs makes the bot's new DMs to the user fail. Edits and answers to interactions still arrive.
func (u *User) CloseDMs() {
	defer u.d.update()()
	u.dmsClosed = true
}

// OpenDMs undoes CloseDMs.
func (u *User) OpenDMs() {
	defer u.d.update()()
	u.dmsClosed = false
}

// Sees lists the messages that the user sees in a channel, oldest first.
func (u *User) Sees(c *Channel) []*Message {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.messages), func(m *Message) bool { return !u.sees(m) })
}

// Last is the newest message that the user sees in a channel, or nil.
func (u *User) Last(c *Channel) *Message {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	for _, m := range slices.Backward(c.messages) {
		if u.sees(m) {
			return m
		}
	}
	return nil
}

// Dismiss hides one of the user's ephemeral messages for good; any other message
// stays. Only their client knows: the bot's later edits succeed, and go unseen.
func (u *User) Dismiss(m *Message) {
	defer u.d.update()()
	if i, ok := m.Channel.search(m.ID); ok && m.Ephemeral && m.Audience == u {
		hidden := *m.Channel.messages[i]
		hidden.Dismissed = true
		m.Channel.messages[i] = &hidden
		m.Channel.changed.fire()
	}
}

func (u *User) isIn(s *Server) bool {
	_, ok := u.servers[s]
	return ok
}

// reaches reports whether the user can open a channel.
func (u *User) reaches(c *Channel) bool {
	invited := slices.Contains(c.members, u)
	if c.Server == nil {
		return invited || c.Recipient == u
	}
	return u.isIn(c.Server) && cmp.Or(c.Parent, c).shows(u) && (invited || c.Kind != PrivateThread)
}

func (u *User) sees(m *Message) bool {
	return u.reaches(m.Channel) && (m.Audience == nil || m.Audience == u) && !m.Dismissed
}

func (u *User) sharesServerWithBot() bool {
	for s := range u.servers {
		if !s.botRemoved {
			return true
		}
	}
	return false
}
