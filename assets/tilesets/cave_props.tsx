<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave_props" tilewidth="164" tileheight="110" tilecount="27" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" value="#6fd2d6" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="10" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="13" duration="260" />
   <frame tileid="14" duration="260" />
   <frame tileid="15" duration="260" />
  </animation>
  <image width="64" height="44" source="cave_props/crystal.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" value="#6fd2d6" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="16">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="310" />
   <frame tileid="16" duration="310" />
   <frame tileid="17" duration="310" />
   <frame tileid="18" duration="310" />
  </animation>
  <image width="48" height="30" source="cave_props/crystal_small.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" value="#6fd2d6" />
  </properties>
  <animation>
   <frame tileid="2" duration="800" />
   <frame tileid="19" duration="800" />
  </animation>
  <image width="36" height="24" source="cave_props/glow_mushrooms.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" value="#f4a0bc" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="10" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="260" />
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
  </animation>
  <image width="64" height="44" source="cave_props/crystal_violet.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" value="#f4a0bc" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="16">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="310" />
   <frame tileid="23" duration="310" />
   <frame tileid="24" duration="310" />
   <frame tileid="25" duration="310" />
  </animation>
  <image width="48" height="30" source="cave_props/crystal_small_violet.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" value="#f4a0bc" />
  </properties>
  <animation>
   <frame tileid="5" duration="800" />
   <frame tileid="26" duration="800" />
  </animation>
  <image width="36" height="24" source="cave_props/glow_mushrooms_violet.png" />
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="12" y="14" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="44" height="40" source="cave_props/stalagmite.png" />
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="16" y="12" width="36" height="36">
    <ellipse />
   </object>
  </objectgroup>
  <image width="68" height="54" source="cave_props/stalagmites.png" />
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="12" y="32" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="52" height="66" source="cave_props/stalagmite_tall.png" />
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="16" y="-4" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="60" height="30" source="cave_props/cave_rubble.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="76" width="24" height="8" />
   <object id="2" x="98" y="76" width="24" height="8" />
  </objectgroup>
  <image width="132" height="90" source="cave_props/cave_arch.png" />
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="10" y="76" width="24" height="8" />
   <object id="2" x="98" y="76" width="24" height="8" />
  </objectgroup>
  <image width="132" height="90" source="cave_props/cave_doorway.png" />
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="10" y="96" width="40" height="8" />
   <object id="2" x="114" y="96" width="40" height="8" />
  </objectgroup>
  <image width="164" height="110" source="cave_props/cave_mouth.png" />
 </tile>
 <tile id="13">
  <image width="64" height="44" source="cave_props/crystal_frame1.png" />
 </tile>
 <tile id="14">
  <image width="64" height="44" source="cave_props/crystal_frame2.png" />
 </tile>
 <tile id="15">
  <image width="64" height="44" source="cave_props/crystal_frame3.png" />
 </tile>
 <tile id="16">
  <image width="48" height="30" source="cave_props/crystal_small_frame1.png" />
 </tile>
 <tile id="17">
  <image width="48" height="30" source="cave_props/crystal_small_frame2.png" />
 </tile>
 <tile id="18">
  <image width="48" height="30" source="cave_props/crystal_small_frame3.png" />
 </tile>
 <tile id="19">
  <image width="36" height="24" source="cave_props/glow_mushrooms_frame1.png" />
 </tile>
 <tile id="20">
  <image width="64" height="44" source="cave_props/crystal_violet_frame1.png" />
 </tile>
 <tile id="21">
  <image width="64" height="44" source="cave_props/crystal_violet_frame2.png" />
 </tile>
 <tile id="22">
  <image width="64" height="44" source="cave_props/crystal_violet_frame3.png" />
 </tile>
 <tile id="23">
  <image width="48" height="30" source="cave_props/crystal_small_violet_frame1.png" />
 </tile>
 <tile id="24">
  <image width="48" height="30" source="cave_props/crystal_small_violet_frame2.png" />
 </tile>
 <tile id="25">
  <image width="48" height="30" source="cave_props/crystal_small_violet_frame3.png" />
 </tile>
 <tile id="26">
  <image width="36" height="24" source="cave_props/glow_mushrooms_violet_frame1.png" />
 </tile>
</tileset>
