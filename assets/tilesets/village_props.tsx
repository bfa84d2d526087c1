<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village_props" tilewidth="152" tileheight="112" tilecount="23" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="10" y="50" width="64" height="16" />
  </objectgroup>
  <image width="84" height="72" source="village_props/china_dresser.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" value="#f0843f" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="56" width="84" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="130" />
   <frame tileid="20" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
  </animation>
  <image width="104" height="86" source="village_props/forge.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="10" y="10" width="52" height="20" />
  </objectgroup>
  <image width="72" height="36" source="village_props/trough.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="16" y="-2" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="60" height="32" source="village_props/coal.png" />
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="10" y="22" width="60" height="18" />
  </objectgroup>
  <image width="80" height="46" source="village_props/sacks.png" />
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="10" y="18" width="132" height="28" />
  </objectgroup>
  <image width="152" height="52" source="village_props/bar.png" />
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="14" y="12" width="32" height="32">
    <ellipse />
   </object>
  </objectgroup>
  <image width="60" height="50" source="village_props/keg.png" />
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="10" y="40" width="24" height="12" />
  </objectgroup>
  <image width="44" height="58" source="village_props/clock.png" />
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="10" y="56" width="72" height="16" />
  </objectgroup>
  <image width="92" height="78" source="village_props/cold_hearth.png" />
 </tile>
 <tile id="9">
  <image width="128" height="76" source="village_props/rag_rug.png" />
 </tile>
 <tile id="10">
  <image width="24" height="18" source="village_props/sampler.png" />
 </tile>
 <tile id="11">
  <image width="60" height="20" source="village_props/tools.png" />
 </tile>
 <tile id="12">
  <image width="60" height="28" source="village_props/flour.png" />
 </tile>
 <tile id="13">
  <image width="30" height="22" source="village_props/sock.png" />
 </tile>
 <tile id="14">
  <image width="44" height="34" source="village_props/rock_window.png" />
 </tile>
 <tile id="15">
  <image width="24" height="12" source="village_props/pie_dish.png" />
 </tile>
 <tile id="16">
  <image width="40" height="40" source="village_props/prints_west.png" />
 </tile>
 <tile id="17">
  <image width="40" height="40" source="village_props/prints_north.png" />
 </tile>
 <tile id="18">
  <image width="16" height="10" source="village_props/oil_drip.png" />
 </tile>
 <tile id="19">
  <image width="112" height="112" source="village_props/mill_arrow.png" />
 </tile>
 <tile id="20">
  <image width="104" height="86" source="village_props/forge_frame1.png" />
 </tile>
 <tile id="21">
  <image width="104" height="86" source="village_props/forge_frame2.png" />
 </tile>
 <tile id="22">
  <image width="104" height="86" source="village_props/forge_frame3.png" />
 </tile>
</tileset>
