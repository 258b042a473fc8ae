"""Works out what a build would do, from its Dockerfile and the scripts that it runs."""
