package core

import (
	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/store/model"
)

// origin says where an interaction came from. Its guild id does not tell what kind of place that is: neither a
// group DM nor the bot's own DM has one, and a server can have the bot's commands without the bot.
func (b *Core) origin(in *discord.Interaction) outbox.Origin {
	from := outbox.Origin{
		Token: in.Token, User: model.UserID(in.User.ID), Kind: outbox.Guest, Guild: model.GuildID(in.Guild), Channel: model.ChannelID(in.Channel),
		Message: outbox.MessageID(in.Message), Ephemeral: in.Ephemeral, CanAttach: in.AppPermissions.Has(discord.AttachFiles),
	}
	needs := discord.SendMessages
	if in.ChannelKind == discord.Thread {
		needs = discord.SendInThreads
	}
	switch {
	case in.Context == discord.InBotDM:
		from.Kind = outbox.BotDM
	case in.Context != discord.InServer: // a group DM, or a DM between two people
	case b.Gateway.Has(in.Guild):
		from.Kind, from.Lacks, from.Obstacle = outbox.Server, in.AppPermissions.Missing(discord.ViewChannel|needs), obstacle(in)
	default: // a server without the bot
		from.Muted = in.UserInstall && !in.Permissions.Has(discord.UseExternalApps|needs)
	}
	return from
}

// obstacle is what could keep the bot's posts out of a channel, though it has every permission.
func obstacle(in *discord.Interaction) outbox.Obstacle {
	switch {
	case in.LockedThread:
		return outbox.LockedThread
	case in.PrivateThread:
		return outbox.PrivateThread
	case in.ChannelKind == discord.VoiceChannel:
		return outbox.VoiceChat
	}
	return ""
}

// Venue is where a table that the click opens is played.
func (c *Click) Venue() outbox.Venue {
	return outbox.Venue{Kind: c.From.Kind, Guild: c.From.Guild, Channel: c.From.Channel}
}
