<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cardodds">
    <comment>CardOdds study</comment>
    <sub-class-of type="text/plain"/>
    <icon name="cardodds"/>
    <glob pattern="*.cardodds"/>
  </mime-type>
</mime-info>
