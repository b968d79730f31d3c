package standin

import (
	"slices"
	"strconv"
)

// Installation is the application's Installation tab in the developer portal.
// The zero value is a public bot that people can also add to their accounts, with no install link.
type Installation struct {
	// ServersOnly turns user installs off.
	ServersOnly bool
	// Private turns Public Bot off.
	Private bool
	// Scopes and Permissions are what the Add App link asks of a server. A new
	// application has only "applications.commands". Nil means that there is no link.
	Scopes      []string
	Permissions Permission
}

// How an application is installed, as Discord numbers the ways.
const (
	serverInstall = 0
	userInstall   = 1
)

// userFollowUps is how many follow-ups an interaction may have if only a user's install allowed it.
const userFollowUps = 5

// SetInstallation changes the application's settings. Registered commands stay as they are.
func (d *Discord) SetInstallation(in Installation) {
	defer d.update()()
	d.installation = in
}

func (in Installation) types() []int {
	if in.ServersOnly {
		return []int{serverInstall}
	}
	return []int{serverInstall, userInstall}
}

// describe adds the settings to the application's payload.
func (in Installation) describe(application object) object {
	server, user := object{}, object{}
	if in.Scopes != nil {
		application["install_params"] = object{"scopes": in.Scopes, "permissions": in.Permissions.bits()}
		server["oauth2_install_params"] = application["install_params"]
		user["oauth2_install_params"] = object{"scopes": []string{"applications.commands"}, "permissions": "0"}
	}
	config := object{"0": server}
	if !in.ServersOnly {
		config["1"] = user
	}
	application["integration_types_config"], application["bot_public"] = config, !in.Private
	return application
}

// Install adds the application to the user's account.
func (u *User) Install() {
	defer u.d.update()()
	u.installed = true
}

// Uninstall undoes Install. The buttons of what the user opened with it stop working.
func (u *User) Uninstall() {
	defer u.d.update()()
	u.installed = false
}

// AddGroupDM makes a group DM, which the bot is not in.
func (d *Discord) AddGroupDM(name string, members ...*User) *Channel {
	return d.addChat(&Channel{Kind: GroupDM, name: name, members: slices.Clone(members)})
}

// AddFriendDM makes two people's DM with each other.
func (d *Discord) AddFriendDM(one, other *User) *Channel {
	return d.addChat(&Channel{Kind: DM, members: []*User{one, other}})
}

func (d *Discord) addChat(c *Channel) *Channel {
	defer d.update()()
	c.ID, c.d = d.newID(), d
	d.channels[c.ID] = c
	return c
}

// Where an interaction takes place.
const (
	contextServer = 0
	contextBotDM  = 1
	contextChat   = 2
)

func (c *Channel) context() int {
	switch {
	case c.Server != nil:
		return contextServer
	case c.Recipient != nil:
		return contextBotDM
	}
	return contextChat
}

// hosts reports whether the application works in a channel without anyone's own install.
func (c *Channel) hosts() bool { return c.Recipient != nil || c.Server != nil && c.Server.hasCommands }

// owners are the installs that allow an interaction.
type owners struct {
	Server string `json:"0,omitempty"`
	User   string `json:"1,omitempty"`
}

func ownersIn(c *Channel, installer *User) (o owners) {
	if installer != nil && installer.installed && !c.d.installation.ServersOnly {
		o.User = installer.ID
	}
	switch {
	case !c.hosts():
	case c.Server != nil:
		o.Server = c.Server.ID
	case o.User == "" || c.Recipient.sharesServerWithBot():
		o.Server = "0"
	}
	return o
}

// limitTo drops the installs that a command is not registered for.
func (o owners) limitTo(command Command) owners {
	if !slices.Contains(command.IntegrationTypes, serverInstall) {
		o.Server = ""
	}
	if !slices.Contains(command.IntegrationTypes, userInstall) {
		o.User = ""
	}
	return o
}

// appPermissions is what an interaction says that the application may do in a channel.
func (it *interaction) appPermissions() Permission {
	const asGuest = AttachFiles | EmbedLinks | MentionEveryone
	c := it.channel
	switch {
	case c.Recipient != nil:
		return asGuest | useExternalEmoji
	case it.barsFiles():
		return asGuest &^ AttachFiles
	case !c.hosts():
		return asGuest
	}
	return c.botPermissions()
}

// barsFiles reports whether the interaction's token may upload nothing, since its user may not.
func (it *interaction) barsFiles() bool {
	return !it.channel.hosts() && it.user.servers[it.channel.Server].NoFiles
}

// forcedPrivate reports whether every message of the interaction is ephemeral, whatever the bot asks for.
func (it *interaction) forcedPrivate() bool {
	member := it.user.servers[it.channel.Server]
	return !it.channel.hosts() && (member.NoExternalApps || member.Muted)
}

// AddEntryPoint turns on Activities, which gives the application a command that a bulk update must keep.
func (d *Discord) AddEntryPoint() {
	defer d.update()()
	id := d.newID()
	d.commands = append(slices.Clone(d.commands), Command{
		ID: id, ApplicationID: BotID, Version: id, Type: EntryPoint, Handler: 2,
		Naming:   Naming{Name: "launch", Description: "Launch an activity"},
		Contexts: []int{contextServer, contextBotDM, contextChat}, IntegrationTypes: d.installation.types(),
	})
}

// ChangeApplication makes all that the bot has sent so far another application's,
// as when a database is moved: those messages cannot be edited and their buttons
// reach nobody, and everyone's DMs with the bot are a new channel.
func (d *Discord) ChangeApplication() {
	defer d.update()()
	d.inherited = strconv.FormatUint(d.lastID, 10)
	d.interactions = newExpiring[*interaction](tokenLife, d.opts.KeepInteractions)
	d.nonces = newExpiring[*Message](nonceLife, d.opts.KeepInteractions)
	for _, u := range d.users {
		u.openDM()
	}
}

// inherited reports whether the message is from before ChangeApplication.
func (m *Message) inherited() bool { return m.ID <= m.Channel.d.inherited }
