<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tidal" tilewidth="32" tileheight="32" tilecount="16" columns="16">
 <image source="tidal.png" width="512" height="32" />
 <tile id="0">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="floor" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
