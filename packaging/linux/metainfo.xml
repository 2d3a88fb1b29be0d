<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.cardodds.CardOdds</id>
  <name>CardOdds</name>
  <summary>Exact odds for bridge, Calypso and blackjack</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      CardOdds finds the best line in one bridge suit or several, allowing for the bidding. It gives
      exact odds for Calypso hands, and works out the strategy, edge and risk of a blackjack game.
      Every answer can be copied or exported as a figure or a table, and a guide is built in.
    </p>
  </description>
  <launchable type="desktop-id">cardodds.desktop</launchable>
  <provides>
    <binary>cardodds</binary>
    <mediatype>application/x-cardodds</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
