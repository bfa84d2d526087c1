<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pit_props" tilewidth="232" tileheight="168" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="232" height="168" source="pit_props/ammonite.png" />
 </tile>
 <tile id="1">
  <image width="196" height="84" source="pit_props/whale.png" />
 </tile>
 <tile id="2">
  <image width="172" height="76" source="pit_props/buried_hull.png" />
 </tile>
 <tile id="3">
  <image width="192" height="44" source="pit_props/wrack_line.png" />
 </tile>
</tileset>
