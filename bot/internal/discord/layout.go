package discord

import (
	"cmp"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"
)

// layout is the little that is kept of a guild: who may view its channels, and which roles can be pinged.
type layout struct {
	mu       sync.Mutex
	roles    map[ID]role
	channels map[ID][]overwrite
	threads  map[ID]ID // the parents of its active public threads
}

type role struct{ views, mentionable bool }

// overwrite shows a channel to a role or a member, or hides it from them.
type overwrite struct {
	whom  ID
	shows bool
}

func newLayout(guild *discordgo.Guild) *layout {
	l := &layout{roles: map[ID]role{}, channels: map[ID][]overwrite{}, threads: map[ID]ID{}}
	for _, r := range guild.Roles {
		l.setRole(r)
	}
	for _, c := range slices.Concat(guild.Channels, guild.Threads) {
		l.setChannel(c)
	}
	return l
}

func (l *layout) setRole(r *discordgo.Role) {
	if r != nil {
		l.roles[ID(r.ID)] = role{views: Permissions(r.Permissions).Has(ViewChannel), mentionable: r.Mentionable} //nolint:gosec // a set of bits
	}
}

func (l *layout) setChannel(c *discordgo.Channel) {
	if c == nil {
		return
	}
	id := ID(c.ID)
	switch {
	case !c.IsThread():
		var overwrites []overwrite
		for _, o := range c.PermissionOverwrites {
			if o != nil && (o.Allow|o.Deny)&discordgo.PermissionViewChannel != 0 {
				overwrites = append(overwrites, overwrite{ID(o.ID), o.Allow&discordgo.PermissionViewChannel != 0})
			}
		}
		l.channels[id] = overwrites
	case c.Type == discordgo.ChannelTypeGuildPrivateThread || c.ThreadMetadata != nil && c.ThreadMetadata.Archived:
		delete(l.threads, id)
	default:
		l.threads[id] = ID(c.ParentID)
	}
}

// withLayout lends a guild's layout, if the guild has arrived.
func (g *Gateway) withLayout(guild ID, use func(*layout)) {
	value, _ := g.guilds.Load(guild)
	if l, arrived := value.(*layout); arrived {
		l.mu.Lock()
		defer l.mu.Unlock()
		use(l)
	}
}

// rearrange keeps the layouts up with an event.
func (g *Gateway) rearrange(event any) {
	setChannel := func(c *discordgo.Channel) {
		if c != nil {
			g.withLayout(ID(c.GuildID), func(l *layout) { l.setChannel(c) })
		}
	}
	dropChannel := func(c *discordgo.Channel) {
		if c != nil {
			g.withLayout(ID(c.GuildID), func(l *layout) {
				delete(l.channels, ID(c.ID))
				delete(l.threads, ID(c.ID))
			})
		}
	}
	setRole := func(r *discordgo.GuildRole) {
		if r != nil {
			g.withLayout(ID(r.GuildID), func(l *layout) { l.setRole(r.Role) })
		}
	}
	switch e := event.(type) {
	case *discordgo.ChannelCreate:
		setChannel(e.Channel)
	case *discordgo.ChannelUpdate:
		setChannel(e.Channel)
	case *discordgo.ThreadCreate:
		setChannel(e.Channel)
	case *discordgo.ThreadUpdate:
		setChannel(e.Channel)
	case *discordgo.ChannelDelete:
		dropChannel(e.Channel)
	case *discordgo.ThreadDelete:
		dropChannel(e.Channel)
	case *discordgo.GuildRoleCreate:
		setRole(e.GuildRole)
	case *discordgo.GuildRoleUpdate:
		setRole(e.GuildRole)
	case *discordgo.GuildRoleDelete:
		g.withLayout(ID(e.GuildID), func(l *layout) { delete(l.roles, ID(e.RoleID)) })
	}
}

// MayView reports whether an interaction's user is known to see a channel: the
// one that they are in, or another of that guild's. Who is in a private thread is never known.
func (g *Gateway) MayView(in *Interaction, channel ID) bool {
	sees := channel == in.Channel
	g.withLayout(in.Guild, func(l *layout) { sees = sees || l.shows(channel, in) })
	return sees
}

// shows follows Discord's order: the roles' own permissions, and then the
// overwrites for @everyone, whose id is the guild's, for the roles, and for the member.
func (l *layout) shows(channel ID, in *Interaction) bool {
	if parent, isThread := l.threads[channel]; isThread {
		channel = parent
	}
	overwrites, known := l.channels[channel]
	if !known || in.Permissions&Administrator != 0 {
		return known
	}
	sees := l.roles[in.Guild].views || slices.ContainsFunc(in.Roles, func(id ID) bool { return l.roles[id].views })
	for _, whom := range [][]ID{{in.Guild}, in.Roles, {in.User.ID}} {
		told := func(shows bool) bool {
			return slices.ContainsFunc(overwrites, func(o overwrite) bool { return o.shows == shows && slices.Contains(whom, o.whom) })
		}
		sees = told(true) || sees && !told(false)
	}
	return sees
}

// MayPing reports whether a role still exists, and mentioning it where an interaction happened would notify its members.
func (g *Gateway) MayPing(in *Interaction, id ID) (pings bool) {
	g.withLayout(in.Guild, func(l *layout) {
		r, exists := l.roles[id]
		pings = exists && (r.mentionable || in.AppPermissions.Has(MentionEveryone))
	})
	return pings
}

// RoleSees reports whether a role is enough to see the channel where an interaction happened.
func (g *Gateway) RoleSees(in *Interaction, role ID) (sees bool) {
	member := &Interaction{Guild: in.Guild, Roles: []ID{role}}
	g.withLayout(in.Guild, func(l *layout) { sees = l.shows(cmp.Or(in.Parent, in.Channel), member) })
	return sees && !in.PrivateThread
}
