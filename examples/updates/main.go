// Command updates is a game that brings its data up to date as it starts.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"

	"example/updates/generated/gamedata"
)

func main() {
	shipped := flag.String("shipped", "generated/shipped", "the folder of the packs that came with the game")
	downloads := flag.String("downloads", "generated/downloads", "a folder for what it downloads, and nothing else")
	server := flag.String("server", "http://127.0.0.1:8081", "where the latest packs are; empty to play offline")
	pause := flag.Bool("pause", false, "wait for Enter before each step, so that you can kill it there")
	flag.Parse()
	log.SetFlags(0)

	input := bufio.NewScanner(os.Stdin)
	announce := func(step string) {
		log.Print("next: ", step)
		if *pause {
			input.Scan()
		}
	}
	data, err := openStore(*shipped, *downloads, announce)
	if err != nil {
		log.Fatal(err)
	}
	if *server != "" {
		if err := data.update(*server); err != nil {
			log.Printf("the update failed: %v", err)
		}
	}
	if err := play(data.current.Load().tables); err != nil {
		log.Fatal(err)
	}
}

// play follows references, which is where tables from two builds would not fit together.
func play(tables *gamedata.Tables) error {
	shop, err := tables.Shop()
	if err != nil {
		return err
	}
	fmt.Println("data version", tables.DataVersion())
	for day := range shop.Values() {
		item, err := day.Offer().Row()
		if err != nil {
			return err
		}
		fmt.Printf("day %d: %s for %d\n", day.Day(), item.Name(), item.Price())
	}
	return nil
}
