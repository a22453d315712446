// Command serve stands in for a CDN. Any server of static files will do.
package main

import (
	"flag"
	"log"
	"net/http"
	"time"
)

func main() {
	address := flag.String("listen", "127.0.0.1:8081", "the address to serve on")
	folder := flag.String("data", "generated/published", "the folder of packs")
	flag.Parse()

	log.Printf("serving %s on http://%s", *folder, *address)
	files := http.FileServer(http.Dir(*folder))
	server := &http.Server{Addr: *address, Handler: files, ReadHeaderTimeout: 5 * time.Second}
	log.Fatal(server.ListenAndServe())
}
