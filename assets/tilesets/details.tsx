<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="details" tilewidth="32" tileheight="32" tilecount="112" columns="16">
 <image source="details.png" width="512" height="224" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="320" />
   <frame tileid="50" duration="320" />
   <frame tileid="51" duration="320" />
   <frame tileid="52" duration="320" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="320" />
   <frame tileid="53" duration="320" />
   <frame tileid="54" duration="320" />
   <frame tileid="55" duration="320" />
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="320" />
   <frame tileid="56" duration="320" />
   <frame tileid="57" duration="320" />
   <frame tileid="58" duration="320" />
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="320" />
   <frame tileid="59" duration="320" />
   <frame tileid="60" duration="320" />
   <frame tileid="61" duration="320" />
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="320" />
   <frame tileid="62" duration="320" />
   <frame tileid="63" duration="320" />
   <frame tileid="64" duration="320" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="320" />
   <frame tileid="65" duration="320" />
   <frame tileid="66" duration="320" />
   <frame tileid="67" duration="320" />
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="320" />
   <frame tileid="68" duration="320" />
   <frame tileid="69" duration="320" />
   <frame tileid="70" duration="320" />
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="320" />
   <frame tileid="71" duration="320" />
   <frame tileid="72" duration="320" />
   <frame tileid="73" duration="320" />
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="320" />
   <frame tileid="74" duration="320" />
   <frame tileid="75" duration="320" />
   <frame tileid="76" duration="320" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="320" />
   <frame tileid="77" duration="320" />
   <frame tileid="78" duration="320" />
   <frame tileid="79" duration="320" />
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="320" />
   <frame tileid="80" duration="320" />
   <frame tileid="81" duration="320" />
   <frame tileid="82" duration="320" />
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="320" />
   <frame tileid="83" duration="320" />
   <frame tileid="84" duration="320" />
   <frame tileid="85" duration="320" />
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="320" />
   <frame tileid="86" duration="320" />
   <frame tileid="87" duration="320" />
   <frame tileid="88" duration="320" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="320" />
   <frame tileid="89" duration="320" />
   <frame tileid="90" duration="320" />
   <frame tileid="91" duration="320" />
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="320" />
   <frame tileid="92" duration="320" />
   <frame tileid="93" duration="320" />
   <frame tileid="94" duration="320" />
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="320" />
   <frame tileid="95" duration="320" />
   <frame tileid="96" duration="320" />
   <frame tileid="97" duration="320" />
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="320" />
   <frame tileid="98" duration="320" />
   <frame tileid="99" duration="320" />
   <frame tileid="100" duration="320" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="320" />
   <frame tileid="101" duration="320" />
   <frame tileid="102" duration="320" />
   <frame tileid="103" duration="320" />
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="320" />
   <frame tileid="104" duration="320" />
   <frame tileid="105" duration="320" />
   <frame tileid="106" duration="320" />
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="320" />
   <frame tileid="107" duration="320" />
   <frame tileid="108" duration="320" />
   <frame tileid="109" duration="320" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Soil" type="corner" tile="0">
   <wangcolor name="Soil" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="3" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="4" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="10" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="14" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
