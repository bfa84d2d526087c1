<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coast_props" tilewidth="320" tileheight="224" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="24" y="124" width="112" height="92" />
   <object id="2" x="136" y="124" width="48" height="52" />
   <object id="3" x="184" y="124" width="84" height="92" />
   <object id="4" x="268" y="112" width="24" height="56" />
  </objectgroup>
  <image width="320" height="224" source="coast_props/wreck.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="8" width="84" height="44" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="560" />
   <frame tileid="9" duration="560" />
  </animation>
  <image width="104" height="60" source="coast_props/rock_pool.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="8" width="48" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="560" />
   <frame tileid="10" duration="560" />
  </animation>
  <image width="68" height="44" source="coast_props/rock_pool_small.png" />
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="490" />
   <frame tileid="11" duration="490" />
  </animation>
  <image width="52" height="32" source="coast_props/heather.png" />
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="560" />
   <frame tileid="12" duration="560" />
  </animation>
  <image width="52" height="32" source="coast_props/heather_2.png" />
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="630" />
   <frame tileid="13" duration="630" />
  </animation>
  <image width="52" height="32" source="coast_props/gorse.png" />
 </tile>
 <tile id="6">
  <image width="34" height="18" source="coast_props/nest.png" />
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="14" y="32" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="56" height="66" source="coast_props/standing_stone.png" />
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="14" y="16" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="56" height="50" source="coast_props/low_stone.png" />
 </tile>
 <tile id="9">
  <image width="104" height="60" source="coast_props/rock_pool_frame1.png" />
 </tile>
 <tile id="10">
  <image width="68" height="44" source="coast_props/rock_pool_small_frame1.png" />
 </tile>
 <tile id="11">
  <image width="52" height="32" source="coast_props/heather_frame1.png" />
 </tile>
 <tile id="12">
  <image width="52" height="32" source="coast_props/heather_2_frame1.png" />
 </tile>
 <tile id="13">
  <image width="52" height="32" source="coast_props/gorse_frame1.png" />
 </tile>
</tileset>
