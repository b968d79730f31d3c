package bot

import (
	"context"
	"errors"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/schedule"
	"facedown/store"
)

const (
	// pulseTime is how often the bot notes that it is alive.
	pulseTime = 15 * time.Second
	// graceTime is how long data is kept that nobody may need again: a server's after it has
	// removed the bot, an upgrade's backup, and a table outside any server that is set aside.
	graceTime = 30 * 24 * time.Hour
)

// jobs lists the timed work that belongs to no table and no feature.
func (b *bot) jobs() []*schedule.Job {
	b.outage.probe = &schedule.Job{Name: "asking whether Discord is down", Live: true, Offline: true, Run: b.probeDiscord}
	b.wiping = &schedule.Job{Name: "wiping the last traces of someone who was forgotten", Offline: true, Run: b.wipe}
	return []*schedule.Job{
		b.outage.probe,
		b.wiping,
		{Name: "noting the bot's uptime", Live: true, Offline: true, Run: b.pulse},
		{Name: "erasing old data", Erases: true, Run: b.eraseOld},
	}
}

func (b *bot) pulse(ctx context.Context) (time.Time, error) {
	now := b.Time.Now()
	if !b.Store.Writable() { // this is also how the bot learns that the database is back
		return now.Add(time.Second), b.noteUptime(ctx)
	}
	return now.Add(pulseTime), b.noteUptime(ctx)
}

func (b *bot) noteUptime(ctx context.Context) error {
	return b.Store.NoteUptime(ctx, store.Uptime(b.Time.Record()))
}

func (b *bot) wipe(ctx context.Context) (time.Time, error) {
	now := b.Time.In("")
	return time.Time{}, b.Store.Wipe(ctx, now.Now, now.Played())
}

// eraseOld erases what has had its grace.
func (b *bot) eraseOld(ctx context.Context) (time.Time, error) {
	before := b.Time.Calendar().Add(-graceTime)
	backups, errBackups := b.Store.RemoveUpgradeBackups(before)
	for _, backup := range backups {
		b.Log.Info("an upgrade's backup has had its 30 days, and was deleted", "file", backup)
	}
	return time.Time{}, errors.Join(errBackups, b.eraseAsides(ctx, before), b.eraseRemoved(ctx, before))
}

func (b *bot) eraseAsides(ctx context.Context, before time.Time) error {
	asides, err := b.Store.Asides(ctx)
	for _, aside := range asides {
		if aside.Guild == "" && aside.Since.Before(before) {
			err = errors.Join(err, b.Store.EraseTable(ctx, aside.ID))
		}
	}
	return err
}

func (b *bot) eraseRemoved(ctx context.Context, before time.Time) error {
	guilds, err := b.Store.GuildsRemovedBy(ctx, before)
	for _, guild := range guilds {
		if !b.Gateway.Has(discord.ID(guild)) { // it may have added the bot again while that was stopped
			err = errors.Join(err, b.Store.EraseGuild(ctx, guild))
		}
	}
	return err
}
