export const HELP = `Usage: curfew [serve] [--lan]
       curfew backup FILE
       curfew restore FILE

  serve           Run the portal. This is the default
  backup          Copy the database to a new file, even while the portal runs
  restore         Replace a stopped portal's database with a backup, and keep the old one

  --lan           Listen on every interface, and print the address with a QR code
  -v, --version   Print the version
  -h, --help      Print this text

Settings are environment variables:

  PORT            The port, or 0 for any free one (default 3000)
  HOST            The address to listen on (default 127.0.0.1)
  DATA_DIR        The folder for the database and secrets (default ./data)
  ADMIN_PASSWORD  The password for /admin (default: generated, in DATA_DIR/admin-password)
  PUBLIC_URL      Behind a proxy, the address that players use: https://arcade.example
  TRUST_PROXY     Whose X-Forwarded-* headers to believe: addresses, or true for anyone's
  RATE_LIMIT      on, or off for load tests (default on)
  MAX_ROOMS       How many rooms and live Phack Man runs at once (default 200)
  REPLAYS_KEPT    How many Lights Out replays to keep (default 1000)`;
