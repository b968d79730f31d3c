package bot

import (
	"context"
	"errors"
	"slices"

	"facedown/bot/internal/discord"
	"facedown/store/model"
)

// onReady also catches up with the servers that added or removed the bot while it was not listening.
func (b *bot) onReady(ctx context.Context, ready discord.Ready) {
	select {
	case b.app <- ready.App:
	default:
	}
	b.schedule.WakeAll()
	members := map[model.GuildID]bool{}
	for _, guild := range ready.Guilds {
		members[model.GuildID(guild)] = true
	}
	known, err := b.Store.Guilds(ctx)
	b.complain("could not list the servers", err)
	for _, guild := range known {
		switch {
		case discord.ID(guild.ID).Shard(ready.Shards) != ready.Shard:
		case members[guild.ID] && guild.Removed:
			b.onGuildJoined(ctx, discord.ID(guild.ID))
		case !members[guild.ID] && !guild.Removed:
			b.onGuildRemoved(ctx, discord.ID(guild.ID))
		}
	}
}

func (b *bot) onGuildJoined(ctx context.Context, guild discord.ID) {
	b.complain("could not note a new server", b.Store.NoteJoined(ctx, model.GuildID(guild)))
}

func (b *bot) onGuildDown(_ context.Context, guild discord.ID) {
	b.Time.SetAvailable(model.GuildID(guild), false)
}

func (b *bot) onGuildUp(_ context.Context, guild discord.ID) {
	b.Time.SetAvailable(model.GuildID(guild), true)
}

func (b *bot) onGuildRemoved(ctx context.Context, guild discord.ID) {
	b.onGuildUp(ctx, guild) // its outage, if it had one, is over
	b.complain("could not note a removal", b.Store.NoteRemoved(ctx, model.GuildID(guild), b.Time.Calendar()))
	for _, feature := range b.features {
		if feature.OnGuildRemoved != nil {
			b.complain("a feature could not follow a server's removal", feature.OnGuildRemoved(ctx, model.GuildID(guild)))
		}
	}
	ids, err := b.Store.OpenInGuild(ctx, model.GuildID(guild))
	b.Log.Info("a server has removed the bot, so its tables close", "server", guild, "tables", len(ids))
	if err == nil {
		err = b.Hall.CloseForNoChannel(ctx, ids)
	}
	b.complain("could not close the tables of a server that has removed the bot", err)
}

// onGuildChannels catches up with the allowed channels that were deleted while the bot was not listening.
func (b *bot) onGuildChannels(ctx context.Context, guild discord.ID, channels []discord.ID) {
	allowed, err := b.Store.AllowedChannels(ctx, model.GuildID(guild))
	b.complain("could not read a server's allowed channels", err)
	for _, channel := range allowed {
		if !slices.Contains(channels, discord.ID(channel)) {
			b.onChannelDeleted(ctx, discord.ID(channel))
		}
	}
}

func (b *bot) onChannelDeleted(ctx context.Context, channel discord.ID) {
	listed, err := b.Store.RemoveAllowedChannel(ctx, model.ChannelID(channel))
	b.complain("could not take a deleted channel off its server's list", err)
	if listed {
		b.Log.Info("an allowed channel was deleted, and has left its server's list", "channel", channel)
	}
	for _, feature := range b.features {
		if feature.OnChannelDeleted != nil {
			b.complain("a feature could not follow a channel's deletion", feature.OnChannelDeleted(ctx, model.ChannelID(channel)))
		}
	}
	b.complain("could not close the tables of a channel that is gone", b.Hall.ChannelDeleted(ctx, model.ChannelID(channel)))
}

// complain logs an error that nobody is waiting for, unless it only says that the bot is stopping.
func (b *bot) complain(what string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		b.Log.Error(what, "error", err)
	}
}
