package standin

import (
	"slices"
	"strconv"
)

// Permission is a set of Discord's permission bits.
type Permission uint64

// The permissions that the stand-in knows.
const (
	Administrator        Permission = 1 << 3
	ManageChannels       Permission = 1 << 4
	ManageServer         Permission = 1 << 5
	View                 Permission = 1 << 10
	Send                 Permission = 1 << 11
	EmbedLinks           Permission = 1 << 14
	AttachFiles          Permission = 1 << 15
	ReadHistory          Permission = 1 << 16
	ManageThreads        Permission = 1 << 34
	CreatePublicThreads  Permission = 1 << 35
	CreatePrivateThreads Permission = 1 << 36
	SendInThreads        Permission = 1 << 38

	// Invited is what the bot may do in a new channel.
	Invited = View | Send | EmbedLinks | AttachFiles | CreatePublicThreads | SendInThreads

	useCommands       Permission = 1 << 31
	memberPermissions            = Invited | ReadHistory | useCommands
)

func (p Permission) has(needed Permission) bool { return p&needed == needed }

// Server is a guild.
type Server struct {
	ID, Name string

	d           *Discord
	id          uint64
	channels    []*Channel
	members     int
	botRemoved  bool
	unavailable bool
}

// AddServer makes a server that has the bot in it, and nothing else.
func (d *Discord) AddServer(name string) *Server {
	defer d.update()()
	id := firstServerID + uint64(len(d.servers))<<timestampShift
	s := &Server{ID: strconv.FormatUint(id, 10), Name: name, d: d, id: id}
	d.servers = append(d.servers, s)
	s.emit("GUILD_CREATE", s.payload())
	return s
}

// AddUser makes a user who is an ordinary member of this server.
func (s *Server) AddUser(name string) *User {
	u := s.d.AddUser(name)
	u.Join(s, Member{})
	return u
}

// AddChannel makes a text channel.
func (s *Server) AddChannel(name string) *Channel {
	defer s.d.update()()
	return s.add(&Channel{ID: s.d.newID(), Kind: TextChannel, name: name})
}

// AddForum makes a forum. If it has tags, a post must carry one.
func (s *Server) AddForum(name string, tags ...string) *Channel {
	defer s.d.update()()
	forum := &Channel{ID: s.d.newID(), Kind: Forum, name: name}
	for _, tag := range tags {
		forum.tags = append(forum.tags, forumTag{ID: s.d.newID(), Name: tag})
	}
	return s.add(forum)
}

func (s *Server) add(c *Channel) *Channel {
	c.d, c.Server, c.permissions, c.created = s.d, s, Invited, s.d.opts.Now()
	s.d.channels[c.ID] = c
	s.channels = append(s.channels, c)
	c.emit("CREATE")
	return c
}

// Channels lists the server's channels, forums and threads, oldest first.
func (s *Server) Channels() []*Channel {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	return slices.Clone(s.channels)
}

// RemoveBot kicks the bot. Its messages stay.
func (s *Server) RemoveBot() {
	defer s.d.update()()
	s.emit("GUILD_DELETE", absentGuild{ID: s.ID})
	s.botRemoved = true
}

// AddBot invites the bot again.
func (s *Server) AddBot() {
	defer s.d.update()()
	s.botRemoved = false
	s.emit("GUILD_CREATE", s.payload())
}

// SetUnavailable starts or ends an outage. During one, nobody can use the
// server and requests about its channels get 503.
func (s *Server) SetUnavailable(unavailable bool) {
	defer s.d.update()()
	s.unavailable = unavailable
	if unavailable {
		s.emit("GUILD_DELETE", absentGuild{ID: s.ID, Unavailable: true})
	} else {
		s.emit("GUILD_CREATE", s.payload())
	}
}

// emit sends an event that needs the GUILDS intent.
func (s *Server) emit(event string, data any) {
	if session := s.d.listener(s, intentGuilds); session != nil {
		session.dispatch(event, data)
	}
}
