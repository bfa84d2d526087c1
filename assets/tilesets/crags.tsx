<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crags" tilewidth="32" tileheight="32" tilecount="352" columns="16">
 <image source="crags.png" width="512" height="704" />
 <tile id="0">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="8" height="20" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="12" width="8" height="20" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="22" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="floor" type="bool" value="true" />
   <property name="footsteps" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="22" />
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 32,10 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 32,10 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 32,10 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 32,10 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,20 20,32 10,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,20 20,32 10,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,20 20,32 10,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,20 20,32 10,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,20 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,20 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,20 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,20 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,32 10,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,32 10,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,32 10,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,32 10,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="10" height="32" />
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="10" height="32" />
  </objectgroup>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="10" height="32" />
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="10" height="32" />
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 12,32 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 20,0 32,12 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 32,12 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 32,12 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 32,12 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 32,12 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="116">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="117">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="122">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="125">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="127">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="128">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="129">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="130">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="131">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="132">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="133">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="134">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="135">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="136">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="138">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="139">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="140">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="141">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="142">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="143">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="145">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="146">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,20 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,20 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,20 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,20 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="160">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="161">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="162">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="163">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="164">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="165">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="166">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="167">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="168">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="169">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="170">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="171">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="172">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="173">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="174">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="175">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="176">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="177">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="178">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="179">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="180">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="181">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="182">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="183">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="184">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="185">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="186">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="187">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="188">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="189">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="190">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="191">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="192">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="194">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="195">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="196">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="197">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="198">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="199">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="200">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="201">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="202">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="203">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="204">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="205">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="206">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="207">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="208">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="209">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="210">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="211">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="212">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="213">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="214">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="215">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,22 22,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="216">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="217">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="218">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="219">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="220">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="221">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="222">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="223">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="224">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="225">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="226">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="227">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="228">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="229">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,20 20,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="241">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="244">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="245">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="246">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 22,0 32,10 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="10" height="32" />
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="10" height="32" />
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="10" height="32" />
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="10" height="32" />
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 22,0 32,10 32,32 12,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 22,0 32,10 32,32 12,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 22,0 32,10 32,32 12,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 22,0 32,10 32,32 12,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="256">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 22,0 32,10 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 22,0 32,10 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 22,0 32,10 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 22,0 32,10 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,22 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="261">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,22 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,22 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,22 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,20 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,20 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,20 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,20 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="277">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="278">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="280">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="281">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="282">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="283">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="284">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,22 22,32 12,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="285">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,22 22,32 12,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="286">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,22 22,32 12,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="287">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,22 22,32 12,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="288">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="289">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="290">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="291">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="292">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="293">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="294">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="295">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="296">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="297">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="298">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="300">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 32,12 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="301">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 32,12 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="302">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 32,12 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="303">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 32,12 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="304">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="305">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="306">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="307">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="308">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 32,12 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="309">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 32,12 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="310">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 32,12 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="311">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 32,12 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="312">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="313">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="314">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="315">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="316">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="318">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="319">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="320">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,22 22,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="321">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,22 22,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="322">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,22 22,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="323">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,22 22,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="324">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="325">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="326">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="327">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="329">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="330">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="331">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="332">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="333">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="334">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="335">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="336">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Cliff" type="corner" tile="12">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="12" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="14" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="18" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="19" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="28" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="29" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="30" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="31" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="33" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="34" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="36" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="37" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="38" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="39" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="40" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="41" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="42" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="43" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="44" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="45" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="46" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="52" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="53" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="54" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="55" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="56" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="57" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="58" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="59" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="64" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="65" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="66" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="67" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="68" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="69" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="70" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="71" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="72" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="73" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="74" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="75" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="76" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="77" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="78" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="79" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="80" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="83" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="84" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="86" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="87" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="88" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="89" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="90" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="91" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="92" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="93" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="94" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="95" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="97" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="98" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="99" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="100" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="101" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="102" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="103" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="104" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="105" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="106" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="107" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="108" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="109" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="110" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="111" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="112" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="113" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="114" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="115" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="116" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="117" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="118" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="119" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="124" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="125" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="126" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="127" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="129" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="131" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="135" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="136" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="137" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="138" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="139" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="140" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="141" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="142" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="143" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="144" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="145" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="146" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="147" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="148" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="149" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="150" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="151" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="153" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="154" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="155" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="156" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="158" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="159" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="160" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="161" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="162" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="163" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="164" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="174" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="175" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="176" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="177" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="178" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="179" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="180" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="181" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="182" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="183" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="184" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="185" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="186" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="187" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="188" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="189" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="190" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="191" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="192" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="193" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="194" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="195" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="196" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="197" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="198" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="199" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="200" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="201" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="202" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="203" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="204" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="205" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="206" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="207" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="209" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="210" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="211" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="212" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="213" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="214" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="215" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="216" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="217" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="218" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="219" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="220" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="221" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="222" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="223" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="224" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="225" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="226" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="227" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="228" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="229" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="230" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="231" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="232" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="233" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="234" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="235" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="236" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="237" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="238" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="239" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="240" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="241" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="242" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="243" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="244" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="245" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="246" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="247" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="248" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="249" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="250" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="251" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="252" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="253" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="254" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="255" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="256" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="257" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="258" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="259" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="260" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="261" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="262" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="263" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="264" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="265" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="266" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="267" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="268" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="269" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="270" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="271" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="272" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="273" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="274" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="275" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="277" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="280" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="281" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="282" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="283" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="284" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="285" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="286" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="287" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="288" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="289" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="290" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="291" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="292" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="293" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="294" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="295" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="296" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="297" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="298" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="299" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="300" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="301" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="302" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="303" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="304" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="305" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="306" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="307" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="308" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="309" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="310" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="311" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="312" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="313" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="314" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="315" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="316" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="317" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="318" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="319" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="320" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="321" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="322" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="323" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="324" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="325" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="326" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="327" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="328" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="332" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="336" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
