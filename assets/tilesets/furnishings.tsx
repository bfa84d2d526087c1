<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furnishings" tilewidth="100" tileheight="114" tilecount="34" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="48" width="40" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="130" />
   <frame tileid="25" duration="130" />
   <frame tileid="26" duration="130" />
   <frame tileid="27" duration="130" />
  </animation>
  <image width="60" height="74" source="furnishings/stove.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="44" width="60" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="130" />
   <frame tileid="28" duration="130" />
   <frame tileid="29" duration="130" />
   <frame tileid="30" duration="130" />
  </animation>
  <image width="80" height="66" source="furnishings/fireplace.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="48" width="60" height="60">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="130" />
   <frame tileid="31" duration="130" />
   <frame tileid="32" duration="130" />
   <frame tileid="33" duration="130" />
  </animation>
  <image width="100" height="114" source="furnishings/great_lamp_lit.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="20" y="48" width="60" height="60">
    <ellipse />
   </object>
  </objectgroup>
  <image width="100" height="114" source="furnishings/great_lamp.png" />
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="10" y="10" width="68" height="28" />
  </objectgroup>
  <image width="88" height="44" source="furnishings/counter.png" />
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="10" y="18" width="68" height="28" />
  </objectgroup>
  <image width="88" height="52" source="furnishings/counter_scales.png" />
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="10" y="10" width="24" height="68" />
  </objectgroup>
  <image width="44" height="84" source="furnishings/counter_side.png" />
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="10" y="44" width="52" height="16" />
  </objectgroup>
  <image width="72" height="66" source="furnishings/shelves.png" />
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="10" y="44" width="52" height="16" />
  </objectgroup>
  <image width="72" height="66" source="furnishings/bookshelves.png" />
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="10" y="12" width="36" height="48" />
  </objectgroup>
  <image width="56" height="66" source="furnishings/bed_red.png" />
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="10" y="12" width="36" height="48" />
  </objectgroup>
  <image width="56" height="66" source="furnishings/bed_blue.png" />
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="10" y="12" width="60" height="28" />
  </objectgroup>
  <image width="80" height="46" source="furnishings/table.png" />
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="16" y="2" width="32" height="32">
    <ellipse />
   </object>
  </objectgroup>
  <image width="64" height="40" source="furnishings/table_round.png" />
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="10" y="18" width="36" height="16" />
  </objectgroup>
  <image width="56" height="40" source="furnishings/dresser.png" />
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="10" y="6" width="16" height="16">
    <ellipse />
   </object>
  </objectgroup>
  <image width="36" height="28" source="furnishings/chair.png" />
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="12" y="2" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <image width="36" height="20" source="furnishings/stool.png" />
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="12" y="4" width="16" height="16">
    <ellipse />
   </object>
  </objectgroup>
  <image width="40" height="26" source="furnishings/house_plant.png" />
 </tile>
 <tile id="17">
  <image width="44" height="32" source="furnishings/window.png" />
 </tile>
 <tile id="18">
  <image width="18" height="18" source="furnishings/porthole.png" />
 </tile>
 <tile id="19">
  <image width="36" height="22" source="furnishings/chart.png" />
 </tile>
 <tile id="20">
  <image width="20" height="20" source="furnishings/life_ring.png" />
 </tile>
 <tile id="21">
  <image width="28" height="34" source="furnishings/inner_door.png" />
 </tile>
 <tile id="22">
  <image width="52" height="22" source="furnishings/door_mat.png" />
 </tile>
 <tile id="23">
  <image width="52" height="60" source="furnishings/stairs_up.png" />
 </tile>
 <tile id="24">
  <image width="52" height="44" source="furnishings/stairs_down.png" />
 </tile>
 <tile id="25">
  <image width="60" height="74" source="furnishings/stove_frame1.png" />
 </tile>
 <tile id="26">
  <image width="60" height="74" source="furnishings/stove_frame2.png" />
 </tile>
 <tile id="27">
  <image width="60" height="74" source="furnishings/stove_frame3.png" />
 </tile>
 <tile id="28">
  <image width="80" height="66" source="furnishings/fireplace_frame1.png" />
 </tile>
 <tile id="29">
  <image width="80" height="66" source="furnishings/fireplace_frame2.png" />
 </tile>
 <tile id="30">
  <image width="80" height="66" source="furnishings/fireplace_frame3.png" />
 </tile>
 <tile id="31">
  <image width="100" height="114" source="furnishings/great_lamp_lit_frame1.png" />
 </tile>
 <tile id="32">
  <image width="100" height="114" source="furnishings/great_lamp_lit_frame2.png" />
 </tile>
 <tile id="33">
  <image width="100" height="114" source="furnishings/great_lamp_lit_frame3.png" />
 </tile>
</tileset>
