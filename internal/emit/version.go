package emit

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/support/cache"
)

// Client is what some players get: one group's data, in some locales.
type Client struct {
	Group   string
	Locales []string

	shares []uint64 // of the data version, by table
}

// Clients lists those with the given overlays, in order of group. Targets that flags have replaced count too, so that
// a server that is built alone gets the version of its clients.
func Clients(p *project.Project, overlays []string) []*Client {
	var targets, standIns []*project.Target
	for _, stated := range slices.Concat(p.Targets, p.Replaced) {
		switch t := backends.Defaults(stated); {
		case !slices.Equal(t.Overlays, overlays):
		case schema.IsForPlayers(t.Group):
			targets = append(targets, t)
		default:
			standIns = append(standIns, backends.Defaults(&project.Target{Group: schema.PlayersOf(t.Group)}))
		}
	}
	if targets == nil {
		targets = standIns
	}
	var clients []*Client
	for _, t := range targets {
		at := slices.IndexFunc(clients, func(c *Client) bool { return c.Group == t.Group })
		if at < 0 {
			at = len(clients)
			clients = append(clients, &Client{Group: t.Group})
		}
		clients[at].Locales = append(clients[at].Locales, localesOf(t, p.Text)...)
	}
	slices.SortFunc(clients, func(a, b *Client) int { return cmp.Compare(a.Group, b.Group) })
	return clients
}

// VersionedGroups lists those whose data makes up the data version of a target that flags describe.
func VersionedGroups(p *project.Project) (groups []string) {
	if p.Replaced == nil {
		return nil
	}
	for _, client := range Clients(p, p.Targets[0].Overlays) {
		groups = append(groups, client.Group)
	}
	return groups
}

// shareOf gives a table's share of the data version.
func (e *emitter) shareOf(t *snapshot.Table, client *Client, own *cache.Derived[viewed]) uint64 {
	share := cache.Do(e.cache, hashValues{own}, &diag.List{})
	if t.Text == nil || !e.schemas[client.Group].Table(t.Schema.Name).HoldsText() {
		return share
	}
	for _, name := range e.Project.Text.All() {
		if slices.Contains(client.Locales, name) {
			share = xxh3.HashStringSeed(name, share^cache.Do(e.cache, hashWords{own, t.Text.Words[name]}, &diag.List{}))
		}
	}
	return share
}

func (e *emitter) dataVersion(clients []*Client) string {
	var shares []byte
	for _, client := range clients {
		for i, t := range e.Tables {
			if t.Schema.Reaches(client.Group) {
				shares = binary.LittleEndian.AppendUint64(shares, client.shares[i])
			}
		}
	}
	return fmt.Sprintf("%016x", xxh3.Hash(shares))
}
