"""The site as an installed app, and Web Push to the browsers that ask for it."""
