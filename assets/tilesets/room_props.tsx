<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="room_props" tilewidth="424" tileheight="244" tilecount="60" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="10" y="12" width="36" height="48" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="900" />
   <frame tileid="46" duration="900" />
  </animation>
  <image width="56" height="66" source="room_props/bed_asleep.png" />
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="10" y="18" width="40" height="20" />
  </objectgroup>
  <image width="60" height="44" source="room_props/apples.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="10" y="18" width="40" height="20" />
  </objectgroup>
  <image width="60" height="44" source="room_props/lemons.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="10" y="18" width="40" height="20" />
  </objectgroup>
  <image width="60" height="44" source="room_props/kelp_bin.png" />
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="10" y="30" width="72" height="24" />
  </objectgroup>
  <image width="92" height="60" source="room_props/display.png" />
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="18" y="32" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="56" height="58" source="room_props/easel.png" />
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="10" y="68" width="60" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="110" />
   <frame tileid="47" duration="110" />
   <frame tileid="48" duration="110" />
  </animation>
  <image width="80" height="90" source="room_props/hopper.png" />
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="10" y="26" width="56" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="7" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
  </animation>
  <image width="76" height="46" source="room_props/bellows.png" />
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="26" y="52" width="124" height="16" />
  </objectgroup>
  <image width="176" height="74" source="room_props/hull.png" />
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="19" y="8" width="36" height="36">
    <ellipse />
   </object>
  </objectgroup>
  <image width="74" height="50" source="room_props/turnips.png" />
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="15" y="8" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="50" height="34" source="room_props/turnips_small.png" />
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="10" y="38" width="60" height="14" />
  </objectgroup>
  <image width="80" height="58" source="room_props/wine_rack.png" />
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="10" y="28" width="56" height="18" />
  </objectgroup>
  <image width="76" height="52" source="room_props/stack.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" value="#c89848" />
  </properties>
  <animation>
   <frame tileid="13" duration="260" />
   <frame tileid="52" duration="260" />
  </animation>
  <image width="14" height="20" source="room_props/sconce.png" />
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="160" />
   <frame tileid="53" duration="160" />
   <frame tileid="54" duration="160" />
   <frame tileid="55" duration="160" />
  </animation>
  <image width="80" height="80" source="room_props/wall_wheel.png" />
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="200" />
   <frame tileid="56" duration="200" />
   <frame tileid="57" duration="200" />
   <frame tileid="58" duration="200" />
  </animation>
  <image width="26" height="16" source="room_props/mouse.png" />
 </tile>
 <tile id="16">
  <image width="44" height="32" source="room_props/night_window.png" />
 </tile>
 <tile id="17">
  <image width="24" height="20" source="room_props/mums_picture.png" />
 </tile>
 <tile id="18">
  <image width="16" height="14" source="room_props/note.png" />
 </tile>
 <tile id="19">
  <image width="40" height="22" source="room_props/coats.png" />
 </tile>
 <tile id="20">
  <image width="24" height="20" source="room_props/toy_ship.png" />
 </tile>
 <tile id="21">
  <image width="16" height="16" source="room_props/beetles.png" />
 </tile>
 <tile id="22">
  <image width="68" height="22" source="room_props/fish_line.png" />
 </tile>
 <tile id="23">
  <image width="128" height="36" source="room_props/socks.png" />
 </tile>
 <tile id="24">
  <image width="14" height="18" source="room_props/ham.png" />
 </tile>
 <tile id="25">
  <image width="44" height="20" source="room_props/pans.png" />
 </tile>
 <tile id="26">
  <image width="20" height="18" source="room_props/cobweb.png" />
 </tile>
 <tile id="27">
  <image width="44" height="44" source="room_props/chains.png" />
 </tile>
 <tile id="28">
  <image width="56" height="36" source="room_props/oars.png" />
 </tile>
 <tile id="29">
  <image width="26" height="12" source="room_props/shavings.png" />
 </tile>
 <tile id="30">
  <image width="14" height="18" source="room_props/turnip.png" />
 </tile>
 <tile id="31">
  <image width="68" height="64" source="room_props/vault_door.png" />
 </tile>
 <tile id="32">
  <image width="112" height="26" source="room_props/wishes.png" />
 </tile>
 <tile id="33">
  <image width="88" height="220" source="room_props/shaft.png" />
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="4" y="60" width="96" height="36" />
  </objectgroup>
  <image width="104" height="124" source="room_props/spiral_stairs.png" />
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="64" height="16" />
  </objectgroup>
  <image width="84" height="58" source="room_props/oil_rack.png" />
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="64" height="16" />
  </objectgroup>
  <image width="84" height="58" source="room_props/oil_rack_full.png" />
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="20" y="38" width="24" height="10" />
  </objectgroup>
  <image width="64" height="54" source="room_props/telescope.png" />
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="350" />
   <frame tileid="59" duration="350" />
  </animation>
  <image width="14" height="14" source="room_props/far_lamp.png" />
 </tile>
 <tile id="39">
  <image width="424" height="244" source="room_props/gallery.png" />
 </tile>
 <tile id="40">
  <image width="424" height="104" source="room_props/railing.png" />
 </tile>
 <tile id="41">
  <image width="168" height="184" source="room_props/lamp_house.png" />
 </tile>
 <tile id="42">
  <image width="52" height="44" source="room_props/hatch.png" />
 </tile>
 <tile id="43">
  <image width="10" height="8" source="room_props/handprint.png" />
 </tile>
 <tile id="44">
  <image width="30" height="14" source="room_props/logbook.png" />
 </tile>
 <tile id="45">
  <image width="22" height="24" source="room_props/mirror.png" />
 </tile>
 <tile id="46">
  <image width="56" height="66" source="room_props/bed_asleep_frame1.png" />
 </tile>
 <tile id="47">
  <image width="80" height="90" source="room_props/hopper_frame1.png" />
 </tile>
 <tile id="48">
  <image width="80" height="90" source="room_props/hopper_frame2.png" />
 </tile>
 <tile id="49">
  <image width="76" height="46" source="room_props/bellows_frame1.png" />
 </tile>
 <tile id="50">
  <image width="76" height="46" source="room_props/bellows_frame2.png" />
 </tile>
 <tile id="51">
  <image width="76" height="46" source="room_props/bellows_frame3.png" />
 </tile>
 <tile id="52">
  <image width="14" height="20" source="room_props/sconce_frame1.png" />
 </tile>
 <tile id="53">
  <image width="80" height="80" source="room_props/wall_wheel_frame1.png" />
 </tile>
 <tile id="54">
  <image width="80" height="80" source="room_props/wall_wheel_frame2.png" />
 </tile>
 <tile id="55">
  <image width="80" height="80" source="room_props/wall_wheel_frame3.png" />
 </tile>
 <tile id="56">
  <image width="26" height="16" source="room_props/mouse_frame1.png" />
 </tile>
 <tile id="57">
  <image width="26" height="16" source="room_props/mouse_frame2.png" />
 </tile>
 <tile id="58">
  <image width="26" height="16" source="room_props/mouse_frame3.png" />
 </tile>
 <tile id="59">
  <image width="14" height="14" source="room_props/far_lamp_frame1.png" />
 </tile>
</tileset>
