module example/updates

go 1.23
