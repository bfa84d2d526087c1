<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="goblin_works" tilewidth="256" tileheight="198" tilecount="55" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="100" height="28" source="goblin_works/pipe.png" />
 </tile>
 <tile id="1">
  <image width="68" height="28" source="goblin_works/pipe_dial.png" />
 </tile>
 <tile id="2">
  <image width="68" height="28" source="goblin_works/pipe_patched.png" />
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="180" />
   <frame tileid="26" duration="180" />
   <frame tileid="27" duration="180" />
  </animation>
  <image width="24" height="68" source="goblin_works/outfall.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" value="#707878" />
  </properties>
  <animation>
   <frame tileid="4" duration="200" />
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
  </animation>
  <image width="168" height="144" source="goblin_works/wash_tub.png" />
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="420" />
   <frame tileid="31" duration="420" />
   <frame tileid="32" duration="420" />
   <frame tileid="33" duration="420" />
  </animation>
  <image width="144" height="40" source="goblin_works/washing.png" />
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="300" />
   <frame tileid="34" duration="300" />
   <frame tileid="35" duration="300" />
   <frame tileid="36" duration="300" />
  </animation>
  <image width="52" height="44" source="goblin_works/suds.png" />
 </tile>
 <tile id="7">
  <image width="40" height="34" source="goblin_works/basket.png" />
 </tile>
 <tile id="8">
  <image width="18" height="16" source="goblin_works/bucket.png" />
 </tile>
 <tile id="9">
  <image width="36" height="26" source="goblin_works/grate.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="glow" value="#484050" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="176" width="176" height="16" />
  </objectgroup>
  <image width="196" height="198" source="goblin_works/boiler_cold.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" value="#c88838" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="176" width="176" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="11" duration="140" />
   <frame tileid="37" duration="140" />
   <frame tileid="38" duration="140" />
   <frame tileid="39" duration="140" />
  </animation>
  <image width="196" height="198" source="goblin_works/boiler_hot.png" />
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="400" />
   <frame tileid="40" duration="400" />
   <frame tileid="41" duration="400" />
   <frame tileid="42" duration="400" />
  </animation>
  <image width="46" height="28" source="goblin_works/duck.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" value="#a08868" />
  </properties>
  <animation>
   <frame tileid="13" duration="180" />
   <frame tileid="43" duration="180" />
   <frame tileid="44" duration="180" />
   <frame tileid="45" duration="180" />
  </animation>
  <image width="232" height="116" source="goblin_works/marquee.png" />
 </tile>
 <tile id="14">
  <image width="48" height="44" source="goblin_works/skittles.png" />
 </tile>
 <tile id="15">
  <image width="36" height="18" source="goblin_works/skittle_fallen.png" />
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="400" />
   <frame tileid="46" duration="400" />
   <frame tileid="47" duration="400" />
   <frame tileid="48" duration="400" />
  </animation>
  <image width="60" height="28" source="goblin_works/skittle_afloat.png" />
 </tile>
 <tile id="17">
  <image width="256" height="184" source="goblin_works/court.png" />
 </tile>
 <tile id="18">
  <image width="52" height="40" source="goblin_works/plug.png" />
 </tile>
 <tile id="19">
  <image width="40" height="92" source="goblin_works/skittle_giant.png" />
 </tile>
 <tile id="20">
  <image width="76" height="48" source="goblin_works/scoreboard.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="glow" value="#605040" />
  </properties>
  <animation>
   <frame tileid="21" duration="220" />
   <frame tileid="49" duration="220" />
   <frame tileid="50" duration="220" />
   <frame tileid="51" duration="220" />
  </animation>
  <image width="120" height="60" source="goblin_works/gallery.png" />
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="17" y="8" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="54" height="34" source="goblin_works/cup.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="glow" value="#b88438" />
  </properties>
  <image width="24" height="72" source="goblin_works/pit_prop.png" />
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="380" />
   <frame tileid="52" duration="380" />
   <frame tileid="53" duration="380" />
   <frame tileid="54" duration="380" />
  </animation>
  <image width="128" height="32" source="goblin_works/bunting.png" />
 </tile>
 <tile id="25">
  <image width="44" height="10" source="goblin_works/lane_arrows.png" />
 </tile>
 <tile id="26">
  <image width="24" height="68" source="goblin_works/outfall_frame1.png" />
 </tile>
 <tile id="27">
  <image width="24" height="68" source="goblin_works/outfall_frame2.png" />
 </tile>
 <tile id="28">
  <image width="168" height="144" source="goblin_works/wash_tub_frame1.png" />
 </tile>
 <tile id="29">
  <image width="168" height="144" source="goblin_works/wash_tub_frame2.png" />
 </tile>
 <tile id="30">
  <image width="168" height="144" source="goblin_works/wash_tub_frame3.png" />
 </tile>
 <tile id="31">
  <image width="144" height="40" source="goblin_works/washing_frame1.png" />
 </tile>
 <tile id="32">
  <image width="144" height="40" source="goblin_works/washing_frame2.png" />
 </tile>
 <tile id="33">
  <image width="144" height="40" source="goblin_works/washing_frame3.png" />
 </tile>
 <tile id="34">
  <image width="52" height="44" source="goblin_works/suds_frame1.png" />
 </tile>
 <tile id="35">
  <image width="52" height="44" source="goblin_works/suds_frame2.png" />
 </tile>
 <tile id="36">
  <image width="52" height="44" source="goblin_works/suds_frame3.png" />
 </tile>
 <tile id="37">
  <image width="196" height="198" source="goblin_works/boiler_hot_frame1.png" />
 </tile>
 <tile id="38">
  <image width="196" height="198" source="goblin_works/boiler_hot_frame2.png" />
 </tile>
 <tile id="39">
  <image width="196" height="198" source="goblin_works/boiler_hot_frame3.png" />
 </tile>
 <tile id="40">
  <image width="46" height="28" source="goblin_works/duck_frame1.png" />
 </tile>
 <tile id="41">
  <image width="46" height="28" source="goblin_works/duck_frame2.png" />
 </tile>
 <tile id="42">
  <image width="46" height="28" source="goblin_works/duck_frame3.png" />
 </tile>
 <tile id="43">
  <image width="232" height="116" source="goblin_works/marquee_frame1.png" />
 </tile>
 <tile id="44">
  <image width="232" height="116" source="goblin_works/marquee_frame2.png" />
 </tile>
 <tile id="45">
  <image width="232" height="116" source="goblin_works/marquee_frame3.png" />
 </tile>
 <tile id="46">
  <image width="60" height="28" source="goblin_works/skittle_afloat_frame1.png" />
 </tile>
 <tile id="47">
  <image width="60" height="28" source="goblin_works/skittle_afloat_frame2.png" />
 </tile>
 <tile id="48">
  <image width="60" height="28" source="goblin_works/skittle_afloat_frame3.png" />
 </tile>
 <tile id="49">
  <image width="120" height="60" source="goblin_works/gallery_frame1.png" />
 </tile>
 <tile id="50">
  <image width="120" height="60" source="goblin_works/gallery_frame2.png" />
 </tile>
 <tile id="51">
  <image width="120" height="60" source="goblin_works/gallery_frame3.png" />
 </tile>
 <tile id="52">
  <image width="128" height="32" source="goblin_works/bunting_frame1.png" />
 </tile>
 <tile id="53">
  <image width="128" height="32" source="goblin_works/bunting_frame2.png" />
 </tile>
 <tile id="54">
  <image width="128" height="32" source="goblin_works/bunting_frame3.png" />
 </tile>
</tileset>
